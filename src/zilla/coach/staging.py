"""Setting up a chosen hand on a fresh shoe, by dealing it through the real game."""

import random
from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations_with_replacement

from zilla.core.cards import ACE, ONE_DECK, TEN, VALUES, Card, card_codes
from zilla.core.errors import IllegalError, ZillaError
from zilla.core.game import Game
from zilla.core.moves import Action
from zilla.core.rule_fields import LARGEST_AMOUNT, Deal
from zilla.core.rules import Rules
from zilla.core.view import View
from zilla.odds.cells import Cell, cell_of

Row = tuple[str, int]


def staged_view(rules: Rules, cards: Sequence[Card], upcard: Card) -> View:
    """The player holds these cards on the smallest bet, and can pay for any move."""
    top = [*cards[:1], upcard, *cards[1:]]
    if rules.deal.has_hole_card:
        top.insert(3, next(card for card in ONE_DECK if card.value < TEN and card not in top))
    game = Game(rules, seed=0, top=card_codes(top))
    game.player.chips = LARGEST_AMOUNT * 10
    game.deal(rules.min_bet)
    if Action.DECLINE in game.legal_actions:
        game.act(Action.DECLINE)
    while len(game.player.hand) < len(cards) and game.legal_actions:
        game.act(Action.HIT)
    if not game.legal_actions or game.player.hand.cards != list(cards):
        raise IllegalError("no_decision", "This hand leaves nothing to decide at this table.")
    return game.view()


def insurance_view(rules: Rules, chance: random.Random) -> View:
    """Some hand that is no blackjack, against an ace, when insurance is offered."""
    first, second = (chance.choice(VALUES[:-1]) for _ in range(2))
    game = Game(rules, seed=0, top=card_codes(cards_worth([first, ACE, second], chance)))
    game.player.chips = LARGEST_AMOUNT * 10
    game.deal(rules.min_bet)
    return game.view()


def view_for_cell(rules: Rules, cell: Cell, chance: random.Random) -> View:
    values = list(chance.choice(sample_hands(rules)[cell.kind, cell.total]))
    chance.shuffle(values)
    *cards, upcard = cards_worth([*values, cell.up], chance)
    return staged_view(rules, cards, upcard)


@lru_cache(maxsize=8)
def sample_hands(rules: Rules) -> dict[Row, list[tuple[int, ...]]]:
    """For each row of the chart, the values of hands that fall in it: of two cards if possible."""
    samples: dict[Row, list[tuple[int, ...]]] = {}
    for size in (2, 3, 1) if rules.deal is Deal.ONE_CARD else (2, 3):
        covered = set(samples)
        for values in combinations_with_replacement(VALUES, size):
            *cards, upcard = cards_worth([*values, 2], random.Random(0))
            try:
                cell = cell_of(staged_view(rules, cards, upcard))
            except ZillaError:
                continue
            if cell and (cell.kind, cell.total) not in covered:
                samples.setdefault((cell.kind, cell.total), []).append(values)
    return samples


def cards_worth(values: Sequence[int], chance: random.Random) -> list[Card]:
    cards: list[Card] = []
    for value in values:
        cards.append(chance.choice([c for c in ONE_DECK if c.value == value and c not in cards]))
    return cards
