"""The steps of the build that run under Node.js."""

import subprocess
import tempfile
from pathlib import Path

from tools.site.files import (
    CACHE,
    HERE,
    ROOT,
    Files,
    fingerprint,
    read_folder,
    read_zip,
    write_folder,
    zipped,
)


def run_over(files: Files, script: str, *arguments: object) -> Files:
    """What a script adds to a folder of these files. The result is kept for the next build."""
    recipe = (HERE / script).read_bytes() + (ROOT / "package-lock.json").read_bytes()
    kept = CACHE / f"{fingerprint(recipe + repr((arguments, files)).encode())}.zip"
    if not kept.exists():
        CACHE.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=CACHE) as name:
            folder = Path(name)
            write_folder(folder, files)
            command = ["node", str(HERE / script), name, *map(str, arguments)]
            subprocess.run(command, check=True, cwd=ROOT)
            made = {name: data for name, data in read_folder(folder).items() if name not in files}
            (folder / kept.name).write_bytes(zipped(made))
            (folder / kept.name).replace(kept)
    return read_zip(kept)
