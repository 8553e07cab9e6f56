"""The public interface promises a `ValueError` that names the cause."""

import pytest
from packs import NEARLY

from rummy_desktop.engine import (
    Card,
    Deal,
    Match,
    Move,
    Rank,
    Rules,
    arrange,
    distance,
    parse_cards,
    penalty,
)
from rummy_desktop.opponent import make_player

HAND, DEAL = parse_cards(NEARLY), Deal.numbered(1)


@pytest.mark.parametrize("ask", [penalty, distance, arrange])
@pytest.mark.parametrize(
    ("hand", "wild", "named"),
    [
        *((HAND, wild, repr(wild)) for wild in ("7", 7.5, None, 0, 14, 2**70)),
        *((hand, Rank.SEVEN, "parse_cards") for hand in (NEARLY, NEARLY.split(), None, 13)),
        *(([*HAND[1:], card], Rank.SEVEN, repr(card)) for card in (0, 300, -1, 1.0, None)),
    ],
)
def test_a_hand_and_its_wild_rank(ask, hand, wild, named):
    with pytest.raises(ValueError, match=named):
        ask(hand, wild)


def test_a_hand_may_be_any_iterable():
    assert (
        penalty(iter(HAND), 7) == penalty(list(HAND), Rank.SEVEN) == arrange(iter(HAND), 7).penalty
    )


@pytest.mark.parametrize(
    "call",
    [
        *(Rank.parse, Card.parse, Move.parse, parse_cards, DEAL.play, DEAL.view, Deal.from_pack),
        *(Deal.numbered, make_player, make_player("strong").choose, Rules.club),
        Match.numbered(1, "points").play,
        lambda value: Deal.numbered(1, value),
        lambda value: Match.numbered(1, value),
        lambda value: Rules.club(2, value),
    ],
)
@pytest.mark.parametrize("value", [-7, 7.5, None, ["stock"], b"AS"])
def test_a_value_of_the_wrong_kind(call, value):
    with pytest.raises(ValueError):
        call(value)


def test_a_move_as_text_says_how_to_make_one():
    with pytest.raises(ValueError, match=r"Move\.parse, not 'stock'"):
        DEAL.play("stock")
