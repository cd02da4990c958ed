"""The local server's page, with what the site adds to it."""

import json
import posixpath
import re
from typing import Any

from tools.site.files import HERE, ROOT, Files, read_folder
from tools.site.installing import DESCRIPTION
from zilla.language.catalogue import LANGUAGES, language

# A static host sends no headers of ours, so the policy stands in the page.
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "manifest-src 'self'; worker-src 'self'; base-uri 'none'; form-action 'none'"
)
_MODULE_IMPORT = re.compile(rb'^(?:import|export) [^;]*?"(\.[^"]+)";', re.MULTILINE)
_STYLE_IMPORT = re.compile(rb'@import "([^"]+)";')


def build_page(runtime: dict[str, Any]) -> Files:
    files = read_folder(ROOT / "src" / "zilla" / "page")
    start = _replaced(files["js/start.js"].decode(), '"./main.js"', '"../site/main.js"')
    # One sheet, because nothing is drawn until the last of them has come.
    style = _STYLE_IMPORT.sub(lambda to: files.pop(f"css/{to[1].decode()}"), files["css/index.css"])
    return files | {
        "js/start.js": start.encode(),
        "css/index.css": style + files["site/boot.css"],
        "index.html": _index(files, runtime).encode(),
    }


def _index(files: Files, runtime: dict[str, Any]) -> str:
    texts = {
        code: {key: text for key, text in language(code).texts.items() if key.startswith("site.")}
        for code in LANGUAGES
    }
    build = json.dumps({"runtime": runtime, "texts": texts}).replace("<", "\\u003c")
    head = [
        f'<meta name="description" content="{DESCRIPTION}" />',
        '<link rel="manifest" href="manifest.json" />',
        '<link rel="apple-touch-icon" href="icons/maskable-192.png" />',
        '<link rel="license" href="licenses.txt" />',
        *(f'<link rel="modulepreload" href="{name}" />' for name in _modules(files)),
        f'<script type="application/json" id="build">{build}</script>',
        "</head>",
    ]
    policy = f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}" />'
    page = _replaced(files["index.html"].decode(), "<title>", f"{policy}\n    <title>")
    page = _replaced(page, "</head>", "\n    ".join(head))
    return _replaced(page, "<noscript>.*</noscript>", (HERE / "boot.html").read_text("utf-8"))


def _modules(files: Files) -> list[str]:
    """Those that come before Python's download. A browser would find them a level at a time."""
    modules = ["site/main.js"]
    for module in modules:
        for target in _MODULE_IMPORT.findall(files[module]):
            name = posixpath.normpath(posixpath.join(posixpath.dirname(module), target.decode()))
            if name not in modules:
                modules.append(name)
    return modules


def _replaced(text: str, pattern: str, replacement: str) -> str:
    changed, count = re.subn(pattern, lambda _: replacement, text, count=1, flags=re.DOTALL)
    if not count:
        raise ValueError(f"The page no longer has {pattern}")
    return changed
