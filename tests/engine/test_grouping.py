import pytest
from hypothesis import given
from hypothesis import strategies as st
from packs import NEARLY

from rummy_desktop.engine import Deal, Move, Rank, arrange, parse_cards
from rummy_desktop.engine.cards import write_cards
from rummy_desktop.engine.grouping import by_melds, by_rank, by_suit, judge, reconciled
from rummy_desktop.engine.hand import Scoring
from rummy_desktop.engine.melds import meld_kind


def text(groups):
    return " | ".join(map(write_cards, groups))


@given(st.integers(0, 10**9), st.booleans())
def test_every_order_keeps_every_card(number, drawn):
    deal = Deal.numbered(number)
    hand = (deal.play(Move.parse("stock")) if drawn else deal).hands[0]
    for order in (by_melds, by_rank, by_suit):
        assert sorted(card for group in order(hand, deal.wild) for card in group) == sorted(hand)
    for meld, group in zip(arrange(hand, deal.wild).melds, by_melds(hand, deal.wild), strict=False):
        assert meld_kind(group, deal.wild) == meld.kind


def test_arrange_keeps_near_melds_together():
    hand = parse_cards("KS KH KC 9D 10D 2C 4C 5S 5H 7D JK AH 8C")
    assert text(by_melds(hand, Rank.SEVEN)) == "KS KH KC | 9D 10D | 2C 4C | 5S 5H | 7D JK | 8C AH"


def test_the_sorts():
    hand = parse_cards(NEARLY)
    assert text(by_suit(hand, Rank.SEVEN)) == "9S 10S JS | 4H 5H 6H 8H | 2C 3C 4C JC | 7D JD"
    assert text(by_rank(hand, Rank.SEVEN)) == "2C 3C 4H 4C 5H 6H 8H 9S 10S JS JC JD | 7D"


@pytest.mark.parametrize(
    ("group", "others", "short_of"),
    [
        ("KS KH KC", "2D 9C", Scoring.ONE_PURE_SEQUENCE),
        ("KS KH KC", "2D 3D 4D", Scoring.TWO_SEQUENCES),
        ("KS KH KC", "2D 3D 4D 9C 10C JK", None),
        ("KS KH KC", "JS QS 2D", Scoring.ONE_PURE_SEQUENCE),
        ("9C 10C JK", "2D 3D", Scoring.ONE_PURE_SEQUENCE),
        ("9C 10C JK", "2D 3D 4D", None),
        ("8C 9C 10C JC JK KC", "2D", None),
    ],
)
def test_a_meld_says_what_it_lacks(group, others, short_of):
    hand = parse_cards(f"{group} {others}")
    assert judge(parse_cards(group), hand, Rank.SEVEN).short_of == short_of


def test_groups_are_reconciled_with_the_hand():
    groups = parse_cards("AS AS 2S"), parse_cards("KD")
    assert text(reconciled(groups, parse_cards("2S AS 9H"))) == "AS 2S | 9H"


def test_sorting_by_suit_puts_an_ace_beside_its_run():
    hand = parse_cards("AS KS QS JS AH 2H 3H KH JK")
    assert text(by_suit(hand, Rank.SEVEN)) == "JS QS KS AS | AH 2H 3H KH | JK"
