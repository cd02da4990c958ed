"""The shoe and its count. Only as many cards are shuffled as are about to be dealt."""

from zilla.simulation.kernel.generator import PICKS_PER_WORD, fair_word, next_pick
from zilla.simulation.kernel.jit import Array, Record, compiled, inlined, unsigned
from zilla.simulation.layout import CARDS_AHEAD, DECK, DECK_PER_SCALE


@inlined
def shuffle(table: Record, shoe: Record) -> None:
    """Begin a new shoe. Whatever order the last one left, every order is now equally likely."""
    shoe.shuffled = 0
    shoe.dry_at = -1
    shoe.running_count[0] = table.first_count
    _shuffle_past(table, shoe, table.last_start)


@compiled
def supply_cards(table: Record, shoe: Record, start: int) -> int:
    """Find more cards for the round that began at `start`, and say where it begins now."""
    if shoe.shuffled == table.shoe_size:
        # The shoe is dry. The cards on the table go to the top, and the discards follow them.
        shoe.shuffled = shoe.dry_at = table.shoe_size - start
        shoe.discards_count = shoe.running_count[start] - table.first_count
        for card in range(shoe.shuffled):
            _swap(shoe.cards, card, start + card)
        _count(table, shoe, 0)
        start = 0
    _shuffle_past(table, shoe, max(shoe.shuffled, table.last_start))
    return start


@inlined
def count_row(table: Record, shoe: Record, dealt: int) -> int:
    """The count between rounds, as an index into the bets and the tally."""
    if not table.counts:
        return 0
    divisor = table.shoe_size - dealt if table.by_true_count else DECK
    raised = shoe.running_count[unsigned(dealt)] * DECK_PER_SCALE + table.most_count * divisor
    return min(max(raised, 0) // divisor, 2 * table.most_count)


@inlined
def count_reaches(table: Record, shoe: Record, index: int, dealt: int, hole_at: int) -> bool:
    """Whether the count in mid-round is `index` or more. The hole card is not seen."""
    running, unseen = shoe.running_count[unsigned(dealt)], table.shoe_size - dealt
    if dealt <= shoe.dry_at:  # the discards had not gone back yet
        running, unseen = running + shoe.discards_count, shoe.dry_at - dealt
    if table.has_hole_card:
        running, unseen = running - table.tags[shoe.cards[unsigned(hole_at)]], unseen + 1
    divisor = max(unseen, 1) if table.by_true_count else DECK
    return bool(running * DECK_PER_SCALE >= index * divisor)


@compiled
def _shuffle_past(table: Record, shoe: Record, start: int) -> None:
    """Carry the Fisher-Yates shuffle down the shoe, far enough for a round at `start`."""
    size, cards, words = table.shoe_size, shoe.cards, shoe.generator
    state = words[0], words[1], words[2], words[3]
    place = begun = shoe.shuffled
    depth = min(start + CARDS_AHEAD * table.boxes, size)
    while place < depth:
        word, state = fair_word(state, size - place)
        if size - place >= PICKS_PER_WORD:  # apart from the shoe's end, so that it is unrolled
            _pick_cards(cards, word, place, size, PICKS_PER_WORD)
        else:
            _pick_cards(cards, word, place, size, size - place)
        place += PICKS_PER_WORD
    words[0], words[1], words[2], words[3] = state
    shoe.shuffled = min(place, size)
    if table.counts:
        _count(table, shoe, begun)


@inlined
def _pick_cards(cards: Array, word: int, top: int, size: int, picks: int) -> None:
    for ahead in range(picks):
        pick, word = next_pick(word, size - top - ahead)
        _swap(cards, top + ahead, unsigned(top + ahead) + pick)


@inlined
def _count(table: Record, shoe: Record, begin: int) -> None:
    count = shoe.running_count[begin]
    for place in range(begin, shoe.shuffled):
        count += table.tags[shoe.cards[unsigned(place)]]
        shoe.running_count[unsigned(place + 1)] = count


@inlined
def _swap(cards: Array, one: int, other: int) -> None:
    one, other = unsigned(one), unsigned(other)
    cards[one], cards[other] = cards[other], cards[one]
