"""The records that Python fills and the kernel reads, and the numbers that stand for things.

A card is its value less two: 0 for a two, 9 for an ace. A hand is a state of a finite automaton.
"""

import numpy as np

from zilla.core.cards import ACE, ONE_DECK, TEN, VALUES
from zilla.core.deck import MOST_DECKS
from zilla.core.rules import MOST_HANDS as MOST_HANDS
from zilla.simulation.counting import TRUE_COUNTS

KINDS = len(VALUES)
TEN_CARD = VALUES.index(TEN)
ACE_CARD = VALUES.index(ACE)
MOST_CARDS = MOST_DECKS * len(ONE_DECK)
COUNTS = len(TRUE_COUNTS)
COUNT_ZERO = TRUE_COUNTS.index(0)

# Every result is a whole number of tenths of the bet: 6:5 is 12, and a surrender is -5.
TENTHS = 10
# Tags are stored times 26. That makes whole numbers of half tags, and of a rank's mean tag.
TAG_SCALE = 26
DECK_PER_SCALE = len(ONE_DECK) // TAG_SCALE

# The states of a finished hand come first: six totals (16 or less, then 17 to 21) that stand,
# the same six doubled, and from BUST on the hands that the dealer need not draw against.
LOWEST_TOTAL = 16
DOUBLED = 6
BUST, DOUBLED_BUST, SURRENDERED, BLACKJACK = range(12, 16)
FINISHED_STATES = 16
SPLIT = FINISHED_STATES
MOST_STATES = 512  # every later state is a hand that takes another card

TABLE = np.dtype(
    [
        ("next_state", np.uint16, (KINDS, MOST_STATES)),  # by card and state
        # By whether a second bet can be paid, the splits so far, the upcard, and the two cards:
        ("opening", np.uint16, (2, MOST_HANDS, KINDS, KINDS, KINDS)),
        ("dealer_opening", np.uint16, (KINDS, KINDS)),
        ("net", np.int64, (FINISHED_STATES, FINISHED_STATES)),  # by player's and dealer's state
        ("shoe_size", np.int64),
        ("last_start", np.int64),  # with more cards than this dealt, a shuffle is due
        ("has_hole_card", np.bool_),
        ("peeks", np.bool_),
        ("cards_shown", np.int64),  # face up when insurance is offered
        ("counts", np.bool_),
        ("tags", np.int64, (KINDS,)),
        ("insures_from", np.int64),  # an index into TRUE_COUNTS; COUNTS is never
        ("bets", np.int64, (COUNTS,)),  # in cents
        ("min_bet", np.int64),
    ],
    align=True,
)

# A round may read past the last card before it is found to have run dry. The tens there end
# every hand at once.
_SHOE_ROOM = MOST_CARDS + 64

SHOE = np.dtype(
    [
        ("generator", np.uint64, (4,)),
        ("shuffled", np.int64),  # so many cards from the top are in their final places
        ("cards", np.uint32, (_SHOE_ROOM,)),
        ("running_count", np.int32, (_SHOE_ROOM,)),  # by the number of cards dealt
    ],
    align=True,
)

# The columns of a tally. The first four count rounds, and the others add up tenths of a bet.
LOSSES, PUSHES, WINS, BLACKJACKS, NET, NET_SQUARED, INSURANCE_NET = range(7)
COLUMNS = 7
ENDINGS = slice(LOSSES, BLACKJACKS + 1)
