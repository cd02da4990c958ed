"""The records that Python fills and the kernels read, and the numbers that stand for things.

A card is its value less two: 0 for a two, 9 for an ace. A red seven is 10, since one count tells
it from a black one. A hand is a state of a finite automaton.
The page's kernel, page/js/kernel, reads the same tables and repeats the numbers that it needs.
"""

import numpy as np

from zilla.core.cards import ACE, ONE_DECK, TEN, VALUES
from zilla.core.deck import MOST_DECKS
from zilla.core.rules import MOST_HANDS as MOST_HANDS
from zilla.simulation.limits import MOST_RUNNING_COUNT

RED_SEVEN = len(VALUES)
KINDS = RED_SEVEN + 1
ROW = 16  # room for each kind; a power of two makes the commonest look-ups quicker
TEN_CARD = VALUES.index(TEN)
ACE_CARD = VALUES.index(ACE)
MOST_CARDS = MOST_DECKS * len(ONE_DECK)
MOST_COUNTS = 2 * MOST_RUNNING_COUNT + 1
CARDS_AHEAD = 8  # for each box; few rounds take more

# Every result is a whole number of tenths of the bet: 6:5 is 12, and a surrender is -5.
TENTHS = 10
# Tags are stored times 26. That makes whole numbers of half tags, and of a rank's mean tag.
TAG_SCALE = 26
DECK = len(ONE_DECK)
DECK_PER_SCALE = DECK // TAG_SCALE

# The states of a finished hand come first: six totals (16 or less, then 17 to 21) that stand,
# the same six doubled, and from BUST on the hands that the dealer need not draw against.
LOWEST_TOTAL = 16
STIFF, DOUBLED = 0, 6
BUST, DOUBLED_BUST, SURRENDERED, BLACKJACK = range(12, 16)
FINISHED_STATES = 16
SPLIT = FINISHED_STATES
# Next come the hands whose move depends on the count, and last those that take another card.
FIRST_DRAWING = 800
MOST_STATES = 1440

# Who plays a box: our player without or with the money for a second bet, or another player.
SHORT_OF_MONEY, IN_FUNDS, OTHER_PLAYER = range(3)
PLAYERS = 3

TABLE = np.dtype(
    [
        # The shoe and the deal.
        ("shoe_size", np.int64),
        ("last_start", np.int64),  # with more cards than this dealt, a shuffle is due
        ("boxes", np.int64),  # our player has the last
        ("cards_shown", np.int64),  # face up when insurance is offered
        ("plain", np.bool_),  # one box, which always takes a second card
        ("one_card", np.bool_),
        ("has_hole_card", np.bool_),
        ("peeks", np.bool_),
        # The hands.
        ("next_state", np.uint16, (MOST_STATES, ROW)),  # by state and card
        # By the player, the splits so far, the upcard, and the two cards:
        ("opening", np.uint16, (PLAYERS, MOST_HANDS, KINDS, ROW, ROW)),
        ("stands_on_one", np.uint8, (PLAYERS, KINDS, KINDS)),  # by player, upcard and card
        ("dealer_opening", np.uint16, (KINDS, KINDS)),
        ("index", np.int16, (FIRST_DRAWING,)),  # by state, as are the states that follow from it:
        ("below", np.uint16, (FIRST_DRAWING,)),
        ("at_or_above", np.uint16, (FIRST_DRAWING,)),
        # The settling.
        ("net", np.int64, (FINISHED_STATES, FINISHED_STATES)),  # by player's and dealer's state
        ("insurance_net", np.int64, (FINISHED_STATES,)),  # by the dealer's state
        ("needs_second", np.uint8, (FINISHED_STATES,)),  # the dealer's card, though it is not live
        ("original_bets_only", np.bool_),
        # The count and the money.
        ("counts", np.bool_),
        ("by_true_count", np.bool_),
        ("tags", np.int64, (KINDS,)),
        ("first_count", np.int64),  # scaled like the tags
        ("most_count", np.int64),  # counts further from zero are lumped in with this one
        ("insures", np.bool_),
        ("insures_from", np.int64),
        ("bets", np.int64, (MOST_COUNTS,)),  # in cents, from -most_count up
        ("min_bet", np.int64),
        ("bet_step", np.int64),
    ],
    align=True,
)

# A round may read past the last card before it is found to have run dry. The tens there soon end
# every hand, even at a full table.
SHOE_ROOM = MOST_CARDS + 160

SHOE = np.dtype(
    [
        ("generator", np.uint64, (4,)),
        ("shuffled", np.int64),  # so many cards from the top are in their final places
        ("depth", np.int64),  # and so many are to be
        # If the shoe ran dry: how many cards were on the table, and what the discards counted.
        ("dry_at", np.int64),
        ("discards_count", np.int64),
        ("cards", np.uint32, (SHOE_ROOM,)),
        ("running_count", np.int32, (SHOE_ROOM,)),  # by the number of cards dealt
    ],
    align=True,
)

# The columns of a tally. The first four count rounds, and the others add up tenths of a bet.
LOSSES, PUSHES, WINS, BLACKJACKS, NET, NET_SQUARED, INSURANCE_NET = range(7)
COLUMNS = 7
ENDINGS = slice(LOSSES, BLACKJACKS + 1)
