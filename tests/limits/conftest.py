import re
import resource
import signal
from pathlib import Path

import pytest

MORE_MEGABYTES = 300
PROCESSOR_SECONDS = 30


@pytest.fixture(autouse=True)
def capped():
    """Input that is swallowed before it is refused runs out of memory or time."""
    status = Path("/proc/self/status")
    if not status.exists():
        pytest.skip("the memory in use is read from /proc")
    in_use = 1024 * int(re.findall(r"VmData:\s*(\d+)", status.read_text())[0])
    limits = resource.getrlimit(resource.RLIMIT_DATA)
    handler = signal.signal(signal.SIGPROF, lambda *_: pytest.fail("out of time"))
    resource.setrlimit(resource.RLIMIT_DATA, (in_use + MORE_MEGABYTES * 2**20, limits[1]))
    signal.setitimer(signal.ITIMER_PROF, PROCESSOR_SECONDS)
    yield
    signal.setitimer(signal.ITIMER_PROF, 0)
    resource.setrlimit(resource.RLIMIT_DATA, limits)
    signal.signal(signal.SIGPROF, handler)
