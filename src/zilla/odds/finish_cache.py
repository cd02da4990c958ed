"""The dealer's finishes for each set of cards gone. The hands of splits ask for many again."""

from collections.abc import Callable

import numpy as np

from zilla.core.players import DEALER_STANDS_ON
from zilla.odds.dealer import WINNINGS
from zilla.odds.draws import Counts, Flags, Floats, Keys, key_of

_GROWTH = 8
_STIFF = DEALER_STANDS_ON - 1  # any lower total wins just as often


class FinishCache:
    """A result for every upcard also serves where only the strong ones are asked for."""

    def __init__(self, upcards: int) -> None:
        self._keys: Keys = np.array([-1], np.int64)  # sorted; twice the set's, and 1 if partial
        self._rows: Counts = np.zeros(1, np.intp)  # of each key's result
        # [row, total from `_STIFF` on, upcard]: what standing wins
        self._results: Floats = np.zeros((0, len(WINNINGS[_STIFF:]), upcards))

    def standing(
        self,
        sets: Counts,
        totals: Counts,
        strong_only: Flags,
        finishes: Callable[[Counts, bool], Floats],
    ) -> Floats:
        """[set, upcard]: what standing on each set's total wins."""
        keys = 2 * key_of(sets) + strong_only
        order = keys.argsort()
        in_order = keys[order]
        is_missing = self._keys[self._place(in_order)] // 2 != in_order // 2
        is_missing[1:] &= in_order[1:] // 2 != in_order[:-1] // 2
        for partial in (False, True):
            if len(missing := order[is_missing & (in_order % 2 == partial)]):
                won = np.tensordot(WINNINGS[_STIFF:], finishes(sets[missing], partial).T, 1)
                self._add(keys[missing], won.transpose(2, 0, 1))
        rows = np.empty_like(order)
        rows[order] = self._rows[self._place(in_order)]
        return self._results[rows, np.maximum(totals - _STIFF, 0)]

    def _place(self, keys: Keys) -> Counts:
        return self._keys.searchsorted(keys, side="right") - 1

    def _add(self, keys: Keys, results: Floats) -> None:
        known = len(self._keys) - 1
        size = known + len(keys)
        if size > len(self._results):
            roomier = np.zeros((_GROWTH * size, *self._results.shape[1:]))
            roomier[:known] = self._results[:known]
            self._results = roomier
        self._results[known:size, :, -results.shape[2] :] = results  # strong upcards come last
        keys = np.concatenate([self._keys, keys])
        order = keys.argsort(kind="stable")
        self._keys = keys[order]
        self._rows = np.concatenate([self._rows, np.arange(known, size)])[order]
