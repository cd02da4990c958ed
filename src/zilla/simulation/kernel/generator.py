"""Random words, and exactly uniform picks made from them.

The picks are Daniel Lemire's multiply-and-reject, in the batched form that he published with
Nevin Brackett-Rozinsky: one word yields several.
"""

import math

import numpy as np

from zilla.simulation.kernel.jit import inlined, multiply_wide, uint64, unsigned
from zilla.simulation.layout import MOST_CARDS

State = tuple[int, int, int, int]

PICKS_PER_WORD = 6  # seven from a full shoe would have up to one word in ten rejected

# By the cards left: the ways that one word's picks can fall, and the number of words that are
# left over when all words are shared equally among those ways.
_WAYS = np.array(
    [math.perm(left, min(left, PICKS_PER_WORD)) for left in range(MOST_CARDS + 1)], np.uint64
)
_SURPLUS = np.array([2**64 % int(ways) for ways in _WAYS], np.uint64)


@inlined
def _rotated(word: int, bits: int) -> int:
    return word << uint64(bits) | word >> uint64(64 - bits)


@inlined
def next_word(state: State) -> tuple[int, State]:
    """One step of xoshiro256++, by David Blackman and Sebastiano Vigna."""
    a, b, c, d = state
    word = _rotated(a + d, 23) + a
    c, d = c ^ a, d ^ b
    return word, (a ^ d, b ^ c, c ^ b << uint64(17), _rotated(d, 45))


@inlined
def fair_word(state: State, left: int) -> tuple[int, State]:
    """A word whose picks from `left` cards, then from one fewer and so on, are exactly uniform."""
    while True:
        word, state = next_word(state)
        if word * _WAYS[unsigned(left)] >= _SURPLUS[unsigned(left)]:
            return word, state


@inlined
def next_pick(word: int, left: int) -> tuple[int, int]:
    """Which of `left` cards comes next, and what remains of the word."""
    pick, rest = multiply_wide(word, uint64(left))
    return pick, rest
