"""The JSON that is stored inside columns. docs/architecture.md describes it."""

import json
from dataclasses import dataclass
from decimal import Decimal
from functools import lru_cache

from zilla.core.cards import Card, card_codes, parse_cards
from zilla.core.deck import Composition
from zilla.core.money import from_cents, to_cents
from zilla.core.moves import Action, Moves
from zilla.core.records import Bet, RoundRecord
from zilla.core.rules import Rules
from zilla.core.settling import Outcome
from zilla.core.view import View
from zilla.store.database import Database


@dataclass(frozen=True, slots=True)
class HandSummary:
    cards: tuple[Card, ...]
    stake: Decimal
    outcome: Outcome


@dataclass(frozen=True, slots=True)
class RoundSummary:
    """How a round ended, so that a list of rounds need not play each again."""

    hands: tuple[HandSummary, ...]
    dealer: tuple[Card, ...]
    insurance: Decimal
    moves: Moves

    @property
    def staked(self) -> Decimal:
        return sum((hand.stake for hand in self.hands), self.insurance)


def rule_set_id(database: Database, rules: Rules) -> int:
    text = _dump(rules.to_plain())
    query = "SELECT id FROM rule_sets WHERE rules = ?"
    for known, written in database.rows("SELECT id, rules FROM rule_sets ORDER BY id"):
        if read_rules(written) == rules:
            return int(known)
    if database.value(query, [text]) is None:
        database.write("INSERT OR IGNORE INTO rule_sets (rules) VALUES (?)", [text])
    return int(database.value(query, [text]))


@lru_cache(maxsize=64)
def read_rules(text: str) -> Rules:
    return Rules(**json.loads(text))


def write_record(record: RoundRecord) -> str:
    return _dump(
        {
            "shoe": record.shoe.counts,
            "red_sevens": record.shoe.red_sevens,
            "bets": [
                (box, player, to_cents(amount), to_cents(balance))
                for box, player, amount, balance in record.bets
            ],
            "cards": card_codes(record.cards),
            "moves": record.moves,
        }
    )


def read_record(text: str) -> RoundRecord:
    stored = json.loads(text)
    counts = tuple(map(int, stored["shoe"]))
    bets = stored.get("bets") or [(1, 1, stored["bet"], stored["balance"])]
    return RoundRecord(
        Composition(counts, stored.get("red_sevens", counts[5] // 2)),
        tuple(Bet(box, who, from_cents(bet), from_cents(had)) for box, who, bet, had in bets),
        tuple(parse_cards(stored["cards"])),
        tuple(map(Action, stored["moves"])),
    )


def write_summary(view: View, moves: Moves) -> str:
    hands = [
        (card_codes(hand), to_cents(hand.stake), outcome)
        for hand, (outcome, _) in zip(view.hands, view.results, strict=True)
    ]
    dealer = card_codes(view.dealer_cards)
    insurance = to_cents(view.insurance)
    return _dump({"hands": hands, "dealer": dealer, "insurance": insurance, "moves": moves})


def read_summary(text: str) -> RoundSummary:
    stored = json.loads(text)
    return RoundSummary(
        tuple(
            HandSummary(tuple(parse_cards(cards)), from_cents(stake), Outcome(outcome))
            for cards, stake, outcome in stored["hands"]
        ),
        tuple(parse_cards(stored["dealer"])),
        from_cents(stored["insurance"]),
        tuple(map(Action, stored["moves"])),
    )


def _dump(value: object) -> str:
    return json.dumps(value, separators=(",", ":"), sort_keys=True)
