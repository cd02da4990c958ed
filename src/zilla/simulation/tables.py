"""The two records that a kernel is handed: a table and a shoe. Building them needs only NumPy."""

from functools import lru_cache
from pathlib import Path

import numpy as np

from zilla.core.cards import ONE_DECK, SEVEN, VALUES, Card
from zilla.core.counting import CountSystem
from zilla.core.money import BET_STEP, to_cents
from zilla.core.rules import Rules
from zilla.simulation import layout
from zilla.simulation.cache import cached, source_digest
from zilla.simulation.setup import Setup


def kind_of(card: Card) -> int:
    return layout.RED_SEVEN if card.value == SEVEN and card.is_red else VALUES.index(card.value)


_ONE_DECK = np.array([kind_of(card) for card in ONE_DECK], np.int64)


def build_table(setup: Setup, cache_folder: Path | None = None) -> np.ndarray:
    """All that a kernel needs to know."""
    rules, counting = setup.rules, setup.counting
    if setup.chart is None and not setup.indices.plays:
        table = _basic_table(rules, setup.others, cache_folder).copy()
    else:
        from zilla.simulation.automaton import derive_table

        table = derive_table(rules, setup.chart, setup.indices.plays, setup.others)
    table["min_bet"] = to_cents(rules.min_bet)
    table["bet_step"] = to_cents(BET_STEP)
    table["bets"] = to_cents(setup.bet or rules.min_bet)
    if counting:
        _fill_count(table, counting.system, rules.decks)
        table["most_count"] = counting.counts[-1]
        units = np.array([counting.bet(count) for count in counting.counts], np.int64)
        table["bets"][: len(units)] *= units
        table["insures"] = setup.insure_from is not None
        table["insures_from"] = setup.insure_from or 0
    return table


def new_shoe(shoe_size: int, seed: int, chunk: int) -> np.ndarray:
    """A shoe with a random stream of its own for each chunk of a run."""
    shoe = np.zeros((), layout.SHOE)
    stream = np.random.SeedSequence(seed, spawn_key=(chunk,))
    shoe["generator"] = stream.generate_state(4, np.uint64)
    shoe["cards"] = layout.TEN_CARD
    shoe["cards"][:shoe_size] = np.resize(_ONE_DECK, shoe_size)
    return shoe


def plain_table(table: np.ndarray) -> dict[str, list[int]]:
    """For the page's kernel: each field as a flat list."""
    return {name: table[name].astype(np.int64).ravel().tolist() for name in table.dtype.names or ()}


def _fill_count(table: np.ndarray, system: CountSystem, decks: int) -> None:
    table["counts"] = True
    table["by_true_count"] = not system.by_running_count
    table["first_count"] = round(system.starts_at(decks) * layout.TAG_SCALE)
    # A true count is of the tags less their mean, so that it does not drift as cards are dealt.
    drift = 0 if system.by_running_count else system.imbalance / len(ONE_DECK)
    for card in ONE_DECK:
        table["tags"][kind_of(card)] = round((system.tag(card) - drift) * layout.TAG_SCALE)


@lru_cache(maxsize=16)
def _basic_table(rules: Rules, others: int, cache_folder: Path | None) -> np.ndarray:
    """Worth keeping, since deriving basic strategy takes longer than a short run."""

    def derive() -> bytes:
        from zilla.simulation.automaton import derive_table

        return derive_table(rules, others=others).tobytes()

    key = (
        f"{rules.to_plain()} {others} {source_digest('core/*.py', 'odds/*.py', 'simulation/*.py')}"
    )
    return np.frombuffer(cached(cache_folder, key, derive), layout.TABLE).reshape(())
