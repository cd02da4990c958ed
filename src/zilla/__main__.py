"""The `zilla` program."""

import os
import signal
import sys

from zilla.terminal.garbage import pause_collecting

_INTERRUPTED = 130


def main() -> None:
    pause_collecting()  # until the command is imported
    # NumPy's arrays are small here: more threads would only cost time and memory.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # A closed window sends SIGHUP, or on Windows SIGBREAK. All must close the saved games cleanly.
    for name in ("SIGTERM", "SIGHUP", "SIGBREAK"):
        ending = getattr(signal, name, None)
        if ending and signal.getsignal(ending) != signal.SIG_IGN:  # as under nohup
            signal.signal(ending, signal.default_int_handler)
    try:
        from zilla.terminal.main import run  # here, so that Ctrl-C is quiet during the import too

        sys.exit(run(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(_INTERRUPTED)


if __name__ == "__main__":
    main()
