"""Python for the browser: Pyodide, the packages and the game, cut down and compiled."""

import gzip
import json
import re
import subprocess
import sys
from typing import Any

from tools.site.files import CACHE, HERE, ROOT, Files, bundled, fingerprint, read_folder, read_zip
from tools.site.node import run_over
from zilla.language.catalogue import LANGUAGES

PYODIDE = ROOT / "node_modules" / "pyodide"
_PLATFORM = ["--platform", "pyemscripten_2026_0_wasm32", "--python-version", "3.14"]

# What the table does without. A worker that misses any of it fetches all of it.
_LATER = re.compile(
    r"(numpy|chardet|_pyrepl|ctypes|dbm|email|http|multiprocessing|unittest|wsgiref"
    r"|xml|xmlrpc)/"
    r"|(_pydatetime|_pyio|argparse|bdb|cmd|configparser|cProfile|doctest|ftplib|imaplib|ipaddress"
    r"|mailbox|modulefinder|optparse|pdb|pickletools|plistlib|poplib|profile|pstats|pydoc|smtplib"
    r"|socketserver|tarfile|trace|tracemalloc|wave)\.pyc"
)
_UNUSED_IN_WHEELS = re.compile(
    r".*(\.dist-info/|/tests/|\.(pyi|pxd|h|c|a|ini|pc|typed)$)"
    r"|numpy/(f2py|testing|_pyinstaller|random/_examples)/"
    rf"|babel/(messages/|locale-data/(?!({'|'.join(LANGUAGES)}|root)\.dat))"
)
_LICENCE = re.compile("/(LICEN[CS]E|COPYING|licenses/)")
_UNUSED_IN_THE_GAME = ("page/", "terminal/", "web/", "__main__")


def build_runtime() -> tuple[Files, dict[str, Any]]:
    """The files, and the description of them that page/site/runtime.js reads."""
    wheels = {n: data for n, data in _wheels().items() if not _UNUSED_IN_WHEELS.match(n)}
    modules = _library() | _compiled(wheels, docstrings=False) | _game()
    later = {name: data for name, data in modules.items() if _LATER.match(name)}
    downloads = {
        "interpreter.bin": _packed((PYODIDE / "pyodide.asm.wasm").read_bytes()),
        "table.bin": _packed(bundled({n: data for n, data in modules.items() if n not in later})),
        "analysis.bin": _packed(bundled(later)),
        # As .js, because not every host knows the type of .mjs.
        "loader.js": (PYODIDE / "pyodide.mjs").read_bytes(),
        "glue.js": (PYODIDE / "pyodide.asm.mjs").read_bytes(),
    }
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())
    description: dict[str, Any] = {"lock": {"info": lock["info"], "packages": {}}}
    files = {}
    for name, content in downloads.items():
        part, kind = name.split(".")
        url = f"python/{part}-{fingerprint(content)}.{kind}"
        files[url] = content
        description[part] = {"url": url, "bytes": len(content)}
    scripts = read_folder(ROOT / "src" / "zilla" / "page" / "site")  # they make the snapshot
    description["version"] = fingerprint(repr((description, scripts)).encode())
    return files, description


def licences() -> bytes:
    """Those of everything that the site ships, as one text."""
    texts = {"Zilla's Black Jack": (ROOT / "LICENSE").read_bytes()} | read_folder(HERE / "licenses")
    texts |= {n: text for n, text in _wheels().items() if _LICENCE.search(n)}
    rule = "=" * 80
    return b"\n\n".join(f"{rule}\n{n}\n{rule}\n\n".encode() + text for n, text in texts.items())


def _packed(content: bytes) -> bytes:
    """Here, because not every host compresses. As .bin, because some would unpack a .gz."""
    return gzip.compress(content, 6, mtime=0)


def _wheels() -> Files:
    pins = HERE / "wheels.txt"
    folder = CACHE / f"wheels-{fingerprint(pins.read_bytes())}"
    if not folder.exists():
        partial = folder.with_suffix(".partial")
        pip = [sys.executable, "-m", "pip", "download", "--quiet", "--disable-pip-version-check"]
        exactly = ["--require-hashes", "--no-deps", "--only-binary", ":all:", *_PLATFORM]
        subprocess.run([*pip, *exactly, "-r", str(pins), "--dest", str(partial)], check=True)
        partial.rename(folder)
    return {n: data for wheel in sorted(folder.iterdir()) for n, data in read_zip(wheel).items()}


def _library() -> Files:
    used = read_zip(PYODIDE / "python_stdlib.zip")
    # Pyodide reads its own docstrings as it starts.
    own = {name: used.pop(name) for name in list(used) if name.startswith(("pyodide", "_pyodide"))}
    return _compiled(used, docstrings=False) | _compiled(own, docstrings=True)


def _game() -> Files:
    source = read_folder(ROOT / "src" / "zilla")
    used = {
        f"zilla/{n}": data for n, data in source.items() if not n.startswith(_UNUSED_IN_THE_GAME)
    }
    return _compiled(used, docstrings=True)


def _compiled(files: Files, *, docstrings: bool) -> Files:
    """Bytecode in place of source, which halves the time to start."""
    source = {name: data for name, data in files.items() if name.endswith(".py")}
    others = {name: data for name, data in files.items() if name not in source}
    return others | run_over(source, "compile.js", 0 if docstrings else 2)
