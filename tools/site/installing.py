"""What lets a browser install the site: the manifest, the icons and the service worker."""

import base64
import hashlib
import json

from tools.site.files import HERE, Files
from tools.site.node import run_over

DESCRIPTION = "A free blackjack table that makes you better. Play money, and works offline."
_ROOM, _FELT = "#0c1411", "#0a402b"
_SIZES = (192, 512)


def manifest_and_icons(icon: bytes) -> Files:
    # A launcher cuts its own shape out of this one, and is sure to keep only the middle.
    maskable = (
        b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">'
        + f'<rect width="100" height="100" fill="{_FELT}"/>'.encode()
        + icon.replace(b"<svg ", b'<svg x="17" y="17" width="66" height="66" ', 1)
        + b"</svg>"
    )
    pictures = run_over({"any.svg": icon, "maskable.svg": maskable}, "icons.js", *_SIZES)
    manifest = {
        "name": "Zilla's Black Jack",
        "short_name": "Black Jack",
        "description": DESCRIPTION,
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": _ROOM,
        "theme_color": _ROOM,
        "categories": ["games", "education"],
        "icons": [
            {
                "src": f"icons/{purpose}-{size}.png",
                "sizes": f"{size}x{size}",
                "type": "image/png",
                "purpose": purpose,
            }
            for purpose in ("any", "maskable")
            for size in _SIZES
        ],
    }
    icons = {f"icons/{name}": picture for name, picture in pictures.items()}
    return icons | {"manifest.json": json.dumps(manifest, indent=2).encode()}


def service_worker(files: Files) -> bytes:
    """It lists every file with its hash, so any change makes it a new version."""
    hashes = {
        name: "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()
        for name, content in sorted(files.items())
    }
    listing = f"const FILES = {json.dumps(hashes, indent=2)};\n\n"
    return listing.encode() + (HERE / "service-worker.js").read_bytes()
