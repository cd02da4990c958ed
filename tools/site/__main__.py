"""`python -m tools.site` builds site/, and with `--preview` serves it as well."""

import argparse
from contextlib import suppress

from tools.site.build import build
from tools.site.files import ROOT
from tools.site.preview import Preview


def main() -> None:
    parser = argparse.ArgumentParser(description="Builds the static site into site/.")
    parser.add_argument("--preview", action="store_true", help="serve it on this machine")
    parser.add_argument("--port", type=int, default=8021)
    options = parser.parse_args()
    files = build(ROOT / "site")
    print(f"site/: {len(files)} files, {sum(map(len, files.values())) / 1e6:.1f} MB")
    if options.preview:
        try:
            server = Preview(files, options.port)
        except OSError as problem:
            parser.exit(1, f'{problem}. Try another port: make site-preview ARGS="--port 8022"\n')
        print(f"{server.url} (Ctrl-C ends it)", flush=True)
        with server, suppress(KeyboardInterrupt):
            server.serve_forever()


if __name__ == "__main__":
    main()
