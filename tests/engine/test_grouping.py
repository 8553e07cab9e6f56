from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st
from packs import NEARLY

from rummy_desktop.engine import Deal, Move, Rank, arrange, parse_cards
from rummy_desktop.engine.cards import FACES, write_cards
from rummy_desktop.engine.grouping import by_melds, by_rank, by_suit, judge, made_melds, reconciled
from rummy_desktop.engine.hand import Scoring, sequences_held
from rummy_desktop.engine.melds import MeldKind, meld_kind


def text(groups):
    return " | ".join(map(write_cards, groups))


@given(st.integers(0, 10**9), st.booleans())
def test_every_order_keeps_every_card(number, drawn):
    deal = Deal.numbered(number)
    hand = (deal.play(Move.parse("stock")) if drawn else deal).hands[0]
    for order in (by_melds, by_rank, by_suit):
        assert sorted(card for group in order(hand, deal.wild) for card in group) == sorted(hand)
    made = made_melds(hand, deal.wild)
    for meld, group in zip(arrange(hand, deal.wild).melds, made, strict=False):
        assert meld_kind(group, deal.wild) == meld.kind


def test_arrange_keeps_near_melds_together():
    hand = parse_cards("KS KH KC 9D 10D 2C 4C 5S 5H 7D JK AH 8C")
    assert text(by_melds(hand, Rank.SEVEN)) == "9D 10D | 2C 4C | KS KH KC | 5S 5H | 7D JK | 8C AH"


@pytest.mark.parametrize(
    "laid",
    [
        # A wild in its own place is part of the draw.
        "4H 6H 7H | 4S 4C | JK | 2D 9C 10S JD QH KS KS",
        # The only draw takes a card from a set...
        "QS KS | KH KC | JK | 2D 3C 3C 4S 5H 8C 9D 9D",
        # ...but not where another is as good.
        "2D 3D | QS QH QC | 4S 4S 5H 6C 8S 9H 10D JS",
        # The same goes for the second sequence.
        "2C 3C 4C | 9H 10H | 9S 9D | 2D 3H 5S 6D QS KD",
        # Wilds make melds of low pairs before they rescue a king...
        "4H 5H 6H | 2C 3C JK | 2S 2D 7C | 9S 10D QH KC",
        # ...and otherwise wait.
        "4H 5H 6H | 7C JK | 2S 3D 5C 8D 9S 10H JC KD",
        # A wild fills the gap, and leaves the open pair to real cards.
        "4H 5H 6H | 2C JK 4C | 10S JS | 3D 6S 8D 9C KH",
    ],
)
def test_arrange_lays_a_hand_out_as_a_player_would(laid):
    assert text(by_melds(sorted(parse_cards(laid)), Rank.SEVEN)) == laid


def test_two_wilds_go_on_a_lone_card_when_one_more_card_wins():
    hand = parse_cards("4H 5H 6H 9S 9H 9C 2S 2C 2D KD JK 7C 5C")
    assert text(by_melds(hand, Rank.SEVEN)).endswith("| JK KD 7C | 5C")


@pytest.mark.parametrize("spare", ["", "4S"])
def test_sets_are_not_broken_up_when_two_wilds_would_leave_one_card_to_go(spare):
    hand = parse_cards(f"9H 10H JH QS QC QD AS AC AD 7C 7D 8C 5D {spare}")
    groups = by_melds(hand, Rank.SEVEN)
    assert sum(len(group) for group in groups if meld_kind(group, Rank.SEVEN)) == 12


@pytest.mark.parametrize("spare", ["", "2H", "6C", "JK"])
def test_arrange_shows_a_declaration(spare):
    hand = parse_cards(f"3C 4C 5C KD JK 7D 9S 9H 9C QS QH QC QD {spare}")
    melds = [group for group in by_melds(hand, Rank.SEVEN) if meld_kind(group, Rank.SEVEN)]
    assert sum(map(len, melds)) >= 13
    assert meld_kind(melds[0], Rank.SEVEN) is MeldKind.PURE_SEQUENCE


@given(st.randoms(use_true_random=False), st.sampled_from(Rank), st.sampled_from([13, 14]))
def test_the_first_group_is_a_pure_sequence_or_the_best_draw_to_one(rng, wild, size):
    hand = rng.sample(FACES * 2, size)
    groups = by_melds(hand, wild)
    assert sorted(sum(groups, ())) == sorted(hand)

    def outs(cards):
        return sum(bool(sequences_held((*cards, face), wild)) for face in FACES)

    if sequences_held(hand, wild):
        assert meld_kind(groups[0], wild) is MeldKind.PURE_SEQUENCE
    else:
        rivals = [*groups, *combinations(hand, 2)]
        suited = [cards for cards in rivals if len({card.suit for card in cards}) == 1]
        assert outs(groups[0]) == max(map(outs, suited))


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
