"""A position as it is given to the library, checked for being possible."""

from zilla.core.cards import VALUES
from zilla.core.errors import IllegalError, excerpt
from zilla.core.rule_fields import Deal
from zilla.core.rules import Rules, require_rules
from zilla.odds.cells import value_name
from zilla.odds.draws import Counts, slot, tally
from zilla.odds.player_hand import PlayerHand
from zilla.odds.ranks import Cards, values_of
from zilla.odds.shoe import COMPLETES_BLACKJACK, Shoe, full_shoe


def read_position(rules: Rules, hand: Cards, up: Cards, seen: Cards) -> tuple[Shoe, PlayerHand]:
    held = PlayerHand(require_rules(rules), tuple(values_of(hand)))
    ups = tuple(values_of(up))
    in_hand, discards = tally(held.values), tally(values_of(seen))
    _check_hand(held)
    if len(ups) != 1:
        raise IllegalError(
            "one_upcard", 'The dealer shows exactly one card, not "{text}".', text=excerpt(up)
        )
    _check_supply(rules, in_hand + discards + tally(ups))
    shoe = Shoe(
        rules, full_shoe(rules) - in_hand - discards, discards, ups, rules.deal is Deal.PEEK
    )
    _check_hole_card(shoe)
    return shoe, held


def _check_hand(held: PlayerHand) -> None:
    if not held.values:
        raise IllegalError("empty_hand", 'The hand has no cards. Write ranks, such as "A 7".')
    if len(held.values) == 1 and held.rules.deal is not Deal.ONE_CARD:
        raise IllegalError("one_card_hand", "At this table a hand has at least two cards.")
    if held.hand.is_bust:
        raise IllegalError("hand_bust", "The hand is bust with {total}.", total=held.hand.value)


def _check_supply(rules: Rules, named: Counts) -> None:
    for value, wanted, held in zip(VALUES, named.tolist(), full_shoe(rules).tolist(), strict=True):
        if wanted > held:
            raise IllegalError(
                "too_many_of_rank",
                "{wanted} cards of value {rank} are named, but the shoe holds {held}.",
                rank=value_name(value),
                wanted=wanted,
                held=held,
            )


def _check_hole_card(shoe: Shoe) -> None:
    if shoe.drawable < 0:
        raise IllegalError("no_hole_card", "No card is left to be the dealer's hole card.")
    completing = COMPLETES_BLACKJACK.get(shoe.ups[0])
    if shoe.peeked and completing and shoe.cards[slot(completing)] == shoe.unseen_count:
        raise IllegalError(
            "only_blackjack",
            "Every card left gives the dealer a blackjack, so the round would be over.",
        )
