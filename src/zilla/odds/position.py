"""The odds of one decision, for the cards that are really left."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from zilla.core.cards import TEN
from zilla.core.hand import BEST_TOTAL
from zilla.core.moves import Action, Moves, no_round, not_your_turn
from zilla.core.rule_fields import Deal, Doubling
from zilla.core.rules import Rules
from zilla.core.settling import INSURANCE_PAYS, half
from zilla.core.view import View
from zilla.odds.dealer import FINISHES
from zilla.odds.draws import CARD_PIPS, ONE_OF, SETS, slot, tally
from zilla.odds.dry_splits import DrySplits
from zilla.odds.given import read_position
from zilla.odds.player_hand import MOST_BETS, PlayerHand
from zilla.odds.ranks import Cards
from zilla.odds.shoe import LARGEST_HAND, Shoe, full_shoe
from zilla.odds.splits import splits_in
from zilla.odds.tree import HIT, MOVES, Tree, tree_of
from zilla.odds.values import MoveValues

_NOTHING_GONE = SETS[:1]


@dataclass(frozen=True)
class Analysis:
    values: dict[Action, float]  # of each legal move, per unit of the opening bet
    bust_chance: float  # with one more card
    dealer: dict[str, float]  # the chance of each finish, if the player stands now
    exact: bool  # docs/odds.md lists the cases that are only close


class _Valuation(NamedTuple):
    shoe: Shoe
    hand: PlayerHand
    values: dict[Action, float]
    exact: bool


def analyse(view: View) -> Analysis:
    """The decision that the view shows, from nothing but what the player has seen."""
    return _analysis(*_valued(view))


def move_values(view: View) -> dict[Action, float]:
    """Just the `values` of that analysis."""
    return _valued(view).values


def analyse_typed(rules: Rules, hand: Cards, up: Cards, seen: Cards = "") -> Analysis:
    """An unsplit hand, with money for any move. The seen cards are the discards."""
    shoe, held = read_position(rules, hand, up, seen)
    return _analysis(*_decision(shoe, held, held.moves(shoe.ups[0])))


def _valued(view: View) -> _Valuation:
    if not view.legal_actions:
        raise not_your_turn() if view.in_round else no_round()
    shoe = shoe_of(view)
    spare_bets = min(int(view.balance // view.bet), MOST_BETS)
    values = tuple(card.value for card in view.hand)
    hand = PlayerHand(view.rules, values, len(view.hands), spare_bets, not view.hand_index)
    if Action.INSURE in view.legal_actions:
        return _insurance(shoe, hand, float(half(view.bet) / view.bet), _pips_to_come(view, 0))
    hands_waiting = len(view.hands) - view.hand_index - 1
    return _decision(shoe, hand, view.legal_actions, hands_waiting, _pips_to_come(view, view.box))


def shoe_of(view: View) -> Shoe:
    """The cards in other boxes are seen, but they stay on the table when the shoe is refilled."""
    rules, up = view.rules, view.dealer_cards[0].value
    hands = (*view.hands, *(hand for box in view.other_boxes for hand in box.hands))
    cards = np.array(view.unseen_counts) + ONE_OF[slot(up)]
    discards = full_shoe(rules) - cards - tally(card.value for hand in hands for card in hand)
    peeked = rules.deal is Deal.PEEK and Action.INSURE not in view.legal_actions
    return Shoe(rules, cards, np.maximum(discards, 0), (up,), peeked)


def _pips_to_come(view: View, after_box: int) -> int:
    """The most that the other boxes after this one may yet draw.

    Their cards change no value, unless the shoe runs dry because of them.
    """
    pips = 0
    for hand in (hand for box in view.other_boxes if box.number > after_box for hand in box.hands):
        values = [card.value for card in hand]
        hands = view.rules.max_hands if len(set(values)) == 1 else 1
        if hand.value < BEST_TOTAL:
            pips += hands * LARGEST_HAND - int(tally(values) @ CARD_PIPS)
    return pips


def _decision(
    shoe: Shoe, hand: PlayerHand, legal: Moves, hands_waiting: int = 0, other_pips: int = 0
) -> _Valuation:
    tree = tree_of(hand, shoe.ups)
    moves = MoveValues(tree, shoe)
    splits = splits_in(tree, shoe)
    new_hands = hand.rules.max_hands - hand.hand_count if splits else 0
    other_hands = hands_waiting + new_hands
    own_pips = (1 + other_hands) * LARGEST_HAND
    may_run_out = shoe.may_run_out(own_pips + other_pips)
    sampled = other_hands > 0 and shoe.may_run_dry(own_pips) and not shoe.may_run_out(own_pips)
    dry = DrySplits(shoe, tree, hands_waiting)
    for pair, split in splits.items():
        value = split.played_best
        moves.set_split_value(
            pair, (dry.split_value(pair, split, value) if sampled else value).best
        )
    play = moves.best()
    values = {move: float(play.values[MOVES.index(move), 0, 0]) for move in legal}
    if sampled and hands_waiting:
        for move in legal:
            if move is not Action.SPLIT:
                values[move] = dry.move_value(MOVES.index(move), play)

    exact = not (
        sampled
        or may_run_out
        or (other_pips and shoe.may_run_dry(own_pips + other_pips))
        or (splits and _may_run_short(hand, new_hands))
        or _may_draw_past_hole_card(shoe, tree)
    )
    return _Valuation(shoe, hand, values, exact)


def _insurance(shoe: Shoe, hand: PlayerHand, stake: float, other_pips: int) -> _Valuation:
    tens = int(shoe.cards[slot(TEN)]) / shoe.unseen_count
    values = {Action.INSURE: stake * (tens * INSURANCE_PAYS - (1 - tens)), Action.DECLINE: 0.0}
    # Without a hole card, the card that decides may come from the discards.
    pips = shoe.rules.max_hands * LARGEST_HAND + other_pips
    exact = shoe.rules.deal.has_hole_card or not shoe.may_run_dry(pips)
    return _Valuation(shoe, hand, values, exact)


def _analysis(shoe: Shoe, hand: PlayerHand, values: dict[Action, float], exact: bool) -> Analysis:
    next_card = shoe.next_card(_NOTHING_GONE[None]).ravel()
    finishes = shoe.dealer_finishes(_NOTHING_GONE).ravel()
    busts = hand.pips + CARD_PIPS > BEST_TOTAL
    chances = (min(max(chance, 0.0), 1.0) for chance in finishes.tolist())
    dealer = dict(zip(FINISHES, chances, strict=True))
    return Analysis(values, min(float(next_card @ busts), 1.0), dealer, exact)


def _may_run_short(hand: PlayerHand, new_hands: int) -> bool:
    """Whether split hands might compete for the last bets. Each is valued as if it came first."""
    rules = hand.rules
    doubles = 1 + new_hands if rules.double_after_split and rules.double is not Doubling.NONE else 0
    return bool(doubles) and 1 < hand.spare_bets < new_hands + doubles


def _may_draw_past_hole_card(shoe: Shoe, tree: Tree) -> bool:
    if not shoe.rules.deal.has_hole_card or shoe.drawable > BEST_TOTAL:
        return False
    possible = (tree.drawn <= shoe.cards - tally(shoe.ups)).all(axis=1)
    only_hole_left = possible & (tree.drawn.sum(axis=1) == shoe.drawable)
    return bool((only_hole_left & tree.legal[HIT, :, 0]).any())
