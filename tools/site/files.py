"""Files by name, held in memory until the site is written."""

import hashlib
import io
import json
import zipfile
from pathlib import Path

ROOT = Path(__file__).parents[2]
HERE = Path(__file__).parent
CACHE = ROOT / "build" / "site"

Files = dict[str, bytes]


def read_folder(folder: Path) -> Files:
    return {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for path in sorted(folder.rglob("*"))
        if path.is_file() and "__pycache__" not in path.parts
    }


def write_folder(folder: Path, files: Files) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def read_zip(path: Path) -> Files:
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}


def zipped(files: Files) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def bundled(files: Files) -> bytes:
    """As page/site/bundle.js reads it."""
    names = sorted(files)
    sizes = json.dumps({name: len(files[name]) for name in names})
    return b"".join([sizes.encode(), b"\n", *(files[name] for name in names)])


def fingerprint(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:12]
