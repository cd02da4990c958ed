"""The former names of `zilla.odds.cells`, until their last callers have moved."""

from zilla.odds.cells import KINDS, Cell, Kind, cell_of

__all__ = ["KINDS", "Kind", "Spot", "spot_of"]

Spot = Cell
spot_of = cell_of
