"""What the page can ask: a name, JSON and a caller in, JSON out. It knows no transport."""

from zilla.api.dispatch import Api, Reply
from zilla.api.routes import Caller

__all__ = ["Api", "Caller", "Reply"]
