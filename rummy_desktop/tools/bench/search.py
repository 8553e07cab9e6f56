"""The hand search's speed through its Python interface."""

import argparse
import time
from collections.abc import Iterator

from ...engine.cards import Card, Rank
from ...engine.deal import Deal
from ...engine.hand import arrange, distance, helpful_cards, penalty
from ...engine.rules import HAND_SIZE
from ...engine.search.holding import COMPILED
from .selfplay import deals_a_second

PASSES = 5  # the fastest counts, since noise only ever adds time


def _hand(number: int, wilds: int | None) -> tuple[tuple[Card, ...], Rank]:
    """The dealt hand, or one from the same pack with just so many wilds."""
    deal = Deal.numbered(number)
    if wilds is None:
        return deal.hands[0], deal.wild
    ordered = sorted(deal.pack, key=lambda card: card.is_wild(deal.wild))
    return (*ordered[: HAND_SIZE - wilds], *ordered[-wilds:]), deal.wild


def run(options: argparse.Namespace) -> Iterator[str]:
    count = options.deals or (2000 if COMPILED else 30)
    functions = penalty, distance, helpful_cards, arrange
    yield f"{'compiled' if COMPILED else 'interpreted'} search, µs a hand over {count} hands"
    yield f"{'hands':10}" + "".join(f"{function.__name__:>15}" for function in functions)
    for wilds in (None, 3, 5, 8):
        hands = [_hand(number, wilds) for number in range(count)]
        fastest = [float("inf")] * len(functions)
        for _ in range(PASSES):
            for at, function in enumerate(functions):
                started = time.perf_counter()
                for hand, wild in hands:
                    function(hand, wild)
                fastest[at] = min(fastest[at], 1e6 * (time.perf_counter() - started) / count)
        name = f"{wilds} wilds" if wilds else "dealt"
        yield f"{name:10}" + "".join(f"{micros:15.1f}" for micros in fastest)
    yield f"self-play: {deals_a_second(max(1, count // 4)):.0f} deals a second on one core"
