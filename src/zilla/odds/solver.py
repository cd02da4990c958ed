"""From the worth of every hand off a fresh shoe to basic strategy, and to the house edge."""

import numpy as np

from zilla.core.cards import ACE, TEN
from zilla.core.rules import Rules
from zilla.odds.dealer import LOST
from zilla.odds.draws import ONE_OF, Counts, Floats, ratio, slot
from zilla.odds.lines import HARDLY, by_line, follow, hand_lines, total_lines
from zilla.odds.player_hand import PlayerHand
from zilla.odds.shoe import COMPLETES_BLACKJACK, Shoe, full_shoe
from zilla.odds.splits import splits_in
from zilla.odds.tree import HIT, MOVES, SPLIT, STAND, tree_of
from zilla.odds.values import Evaluation, MoveValues

_MOST_REVISIONS = 8  # two or three settle it; the limit is for a tie that flips for ever


class Deals:
    """Every hand that can be dealt from one shoe, against every upcard."""

    def __init__(self, shoe: Shoe) -> None:
        self.shoe = shoe
        self.tree = tree_of(PlayerHand(shoe.rules, ()), shoe.ups)
        self.lines = hand_lines(self.tree)
        self.moves = MoveValues(self.tree, shoe)
        self.splits = splits_in(self.tree, shoe)
        # [upcard]: the chance that it is dealt and that no peek ends the round.
        self.played_out: Floats = shoe.cards / shoe.cards.sum()
        if shoe.peeked:
            for up, hole in COMPLETES_BLACKJACK.items():
                self.played_out[slot(up)] *= 1 - shoe.cards[slot(hole)] / shoe.unseen_count

    def edge(self, play: Evaluation) -> float:
        ended_by_peek = 1 - self.played_out.sum()
        rest = self.shoe.cards - ONE_OF[slot(ACE)] - ONE_OF[slot(TEN)]
        also_blackjack = 2 * rest[slot(ACE)] * rest[slot(TEN)] / (rest.sum() * (rest.sum() - 1))
        net = self.played_out @ play.worth[0] + ended_by_peek * (1 - also_blackjack) * LOST
        return -float(net)


class Solver:
    """Basic strategy as `values` by [move, line, upcard].

    Which hands come to a line depends on the chart, and the chart on those hands. So it starts
    from best play and is revised until it agrees with itself.
    """

    def __init__(self, rules: Rules) -> None:
        self._deals = deals = Deals(Shoe.before_the_deal(rules, full_shoe(rules)))
        tree, moves = deals.tree, deals.moves
        for hand, split in deals.splits.items():
            # Near enough to tell which pairs are played as totals.
            moves.set_split_value(hand, split.without_resplits)
        self.values = self._settled(moves.best())

        by_chart = {}
        for hand, split in deals.splits.items():
            charted = follow(self.values, split.tree, total_lines(split.tree))
            by_cards, by_chart[hand] = split.values(split.best_choices, charted)
            moves.set_split_value(hand, by_cards.best)
        self.optimal_edge = deals.edge(moves.best())

        for hand, value in by_chart.items():
            self.values[SPLIT, deals.lines[hand]] = value.best
            # A chart that splits a pair splits it again: it cannot tell the two apart.
            moves.set_split_value(hand, value.always_resplitting)
        play = moves.following(follow(self.values, tree, deals.lines))
        self.edge = deals.edge(play)
        decides = tree.legal[STAND] & tree.legal[HIT]
        held = moves.reach(play.choices) * decides * deals.played_out
        self.frequencies = by_line(deals.lines, held)  # [line, upcard]: decisions per round

    def _settled(self, play: Evaluation) -> Floats:
        for _ in range(_MOST_REVISIONS):
            values = self._line_values(play)
            choices = follow(values, self._deals.tree, self._deals.lines)
            if np.array_equal(choices, play.choices):
                break
            play = self._deals.moves.following(choices)
        return values

    def _line_values(self, play: Evaluation) -> Floats:
        """Moves are compared on two-card hands, since only those have the full choice.

        Where the longer hands overturn the verdict between hit and stand, these two are valued
        over all hands.
        """
        tree = self._deals.tree
        deciding = np.flatnonzero((tree.legal[STAND] & tree.legal[HIT]).any(axis=1))
        # A pair is also on the line of its total, for when it cannot be split.
        hands = np.concatenate([deciding, np.array(tree.pairs, np.intp)])
        as_total = np.arange(len(hands)) >= len(deciding)
        lines = np.where(as_total, total_lines(tree)[hands], self._deals.lines[hands])
        sizes = tree.sizes[hands]
        weights = self._deals.moves.reach(play.choices)[hands]
        weights *= np.where(as_total | (sizes == 1), HARDLY, 1)[:, None]
        legal = tree.legal[:, hands]
        legal[SPLIT, as_total] = False

        def average(move: int, among: slice | Counts) -> Floats:
            counted = weights[among] * legal[move, among]
            total = by_line(lines[among], counted)
            mean = ratio(by_line(lines[among], counted * play.values[move, hands[among]]), total)
            return np.where(total > 0, mean, -np.inf)

        short = np.flatnonzero(sizes <= 2)
        values = np.array([average(move, short) for move in range(len(MOVES))])
        stand, hit = average(STAND, slice(None)), average(HIT, slice(None))
        overturned = (hit > stand) != (values[HIT] > values[STAND])
        values[STAND, overturned], values[HIT, overturned] = stand[overturned], hit[overturned]
        return values
