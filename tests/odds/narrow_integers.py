"""Prints some odds, with NumPy's default integer cut to 32 bits as it is in a browser."""

import functools
import json
import sys

import numpy as np

_MAKERS = (
    "append arange argsort array bincount diff flatnonzero full outer searchsorted unique where"
)


def _narrowed(result):
    if isinstance(result, tuple):
        return tuple(map(_narrowed, result))
    is_wide = isinstance(result, np.ndarray) and result.dtype == np.int64
    return result.astype(np.int32) if is_wide else result


def _narrowing(function):
    @functools.wraps(function)
    def call(*arguments, **options):
        given = (*arguments, *options.values())
        asked_for = any(each is np.int64 or getattr(each, "dtype", 0) == "int64" for each in given)
        result = function(*arguments, **options)
        return result if asked_for or not _called_by_zilla() else _narrowed(result)

    return call


def _called_by_zilla():
    return sys._getframe(2).f_globals["__name__"].startswith("zilla")


def figures():
    from zilla import Rules
    from zilla.core.counting import SYSTEMS
    from zilla.odds import Chart, expected_values, house_edge
    from zilla.odds.index_search import indices_for

    vegas, classic = Rules.preset("vegas"), Rules.preset("classic")
    nearly_dry = Rules.preset("european", decks=1), "8 8", "6", "2345679A" * 3 + "T" * 15
    return [
        *expected_values(vegas, "A 7", "9").values(),
        *expected_values(*nearly_dry).values(),
        house_edge(vegas),
        house_edge(vegas, "optimal"),
        house_edge(classic, Chart.never_bust(classic)),
        indices_for(classic, SYSTEMS["halves"]).gain,
    ]


if __name__ == "__main__":
    import numpy.random

    np.intp = np.int32
    for name in _MAKERS.split():
        setattr(np, name, _narrowing(getattr(np, name)))
    from zilla.odds.draws import PIPS, SETS

    assert {SETS.dtype, PIPS.dtype} == {np.dtype(np.int32)}
    print(json.dumps(figures()))
