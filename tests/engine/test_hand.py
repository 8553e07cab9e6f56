import json
from pathlib import Path

import oracle
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rummy_desktop.engine import Rank, arrange, distance, parse_cards, penalty
from rummy_desktop.engine.cards import FACES, cards_in, without, write_cards
from rummy_desktop.engine.hand import Scoring, helpful_cards, prospects, sequences_held
from rummy_desktop.engine.melds import are_neighbours, lay_out, meld_kind

SEVEN = Rank.SEVEN
WORKED = [
    ("7", "3C 4C 5C 9D 10D JK QD KS KH KC 8D 8S 7S", 0, 0),
    ("7", "4S 5S 6S 3H 3D 3C 8H 9H 2D 5C 6D KC 4H", 53, 4),
    ("7", "4S 5S 6S 3H 3D 3C 8H 9H 2D 5C 6D 10H 4H", 17, 3),
    ("7", "4H 5H 6H 9S 10S JD JC 7D 2C 3C KD 8H AS", 52, 3),
    ("7", "4H 5H 6H 2C 3C 4C 9S 10S 7D JD JC JS 8H", 8, 1),
    ("7", "3C 4C 5C 9D 9H 9S KS KH KC 2D 2S 2H 2C", 63, 2),
    ("7", "AS 2S 3S 4S 5S 6S 9D 9C 9H KD KC KH KS", 0, 0),
    ("7", "4H 5H 6H 9C 10C JC 8S 8S 8D 2S 2D 2C 2H", 24, 1),
    ("7", "6H 7H 8H 9H 10H 2C 3C KS KD 5S 9D QC 2D", 51, 4),
    ("9", "4S 9S 5S 2H 2D 2C 6H 6D 6C KH KD KC KS", 73, 2),
    ("9", "4S 9S 5S AH 2H 3H 6H 6D 6C KH KD KC KS", 0, 0),
    ("7", "10S 10S JH JH QD QD KC KC AS AS 9H 9H 8D", 80, 7),
]


def words(cards):
    return [str(card) for card in cards]


@st.composite
def hands(draw, size=13):
    """From a narrow part of the pack, so that melds, twins and wilds crowd each other."""
    wild, low = draw(st.sampled_from(Rank)), draw(st.integers(0, 12))
    width, suits = draw(st.sampled_from([(13, 4), (4, 4), (6, 3), (7, 2), (13, 2)]))
    pool = [
        card
        for card in FACES
        if card.is_wild(wild) or ((card.rank - low) % 13 < width and card.suit < suits)
    ]
    pack = pool * 2
    draw(st.randoms(use_true_random=True)).shuffle(pack)
    return tuple(pack[:size]), wild


@pytest.mark.parametrize(("wild", "cards", "points", "steps"), WORKED)
def test_worked_hands(wild, cards, points, steps):
    hand, wild = parse_cards(cards), Rank.parse(wild)
    assert (penalty(hand, wild), distance(hand, wild)) == (points, steps)
    assert arrange(hand, wild).can_declare == (steps == 0)


def test_600_hands_solved_by_exhaustive_search():
    lines = (Path(__file__).parents[1] / "data/hands.jsonl").read_text().splitlines()
    assert len(lines) == 600
    for row in map(json.loads, lines):
        hand, wild = parse_cards(row["cards"]), Rank.parse(row["wild"])
        found = penalty(hand, wild), arrange(hand, wild).can_declare, distance(hand, wild)
        assert found == (row["penalty"], row["can_declare"], row["distance"]), row


def test_the_worked_hand_wins_on_exactly_the_listed_cards():
    wins = parse_cards("AC 5C 3H 8S QS JH JS 7S 7H 7C 7D JK")
    assert set(helpful_cards(parse_cards(WORKED[4][1]), SEVEN)) == set(wins)


def test_one_long_pure_sequence_can_beat_two_sequences():
    hand = parse_cards(WORKED[8][1])
    assert arrange(hand, SEVEN).scoring is Scoring.ONE_PURE_SEQUENCE
    assert sequences_held(hand, SEVEN) is Scoring.TWO_SEQUENCES
    assert sequences_held(parse_cards(WORKED[5][1]), SEVEN) is Scoring.ONE_PURE_SEQUENCE


def test_ten_wilds_are_no_second_sequence():
    hand = parse_cards("2C 3C 4C 7S 7S 7H 7H 7D 7D 7C 7C JK JK")
    assert (arrange(hand, SEVEN).can_declare, distance(hand, SEVEN)) == (False, 1)


@pytest.mark.parametrize("plain", ["2C 3C 4C", "QS KS AS", "5H 6H 8H", "2C 3C KD", "9S 9H 9D"])
def test_with_all_ten_wilds_every_question_gets_the_same_answer(plain):
    hand = parse_cards(f"{plain} 7S 7S 7H 7H 7D 7D 7C 7C JK JK")
    steps = 0 if oracle.score(words(hand), "7")[1] else 1
    spare = [card for card in FACES if hand.count(card) < 2]
    closer = tuple(card for card in spare if distance((*hand, card), SEVEN) < steps)
    (prospect,) = prospects([hand], SEVEN)
    assert distance(hand, SEVEN) == prospect.distance == steps
    assert helpful_cards(hand, SEVEN) == cards_in(prospect.helps) == closer
    assert bool(closer) == bool(steps)


@given(hands())
def test_the_search_agrees_with_the_oracle(drawn):
    hand, wild = drawn
    best = arrange(hand, wild)
    assert (best.points, best.can_declare) == oracle.score(words(hand), str(wild))
    assert penalty(hand, wild) == min(80, best.points)
    assert distance(hand, wild) == oracle.distance(words(hand), str(wild))


@given(hands())
def test_an_arrangement_holds_real_melds_and_adds_up(drawn):
    hand, wild = drawn
    best = arrange(hand, wild)
    assert sorted([*best.loose, *(c for meld in best.melds for c in meld.cards)]) == sorted(hand)
    assert oracle.points(words(best.loose), str(wild)) == best.points
    kinds = [oracle.kind(words(meld.cards), str(wild)) for meld in best.melds]
    assert kinds == [meld.kind for meld in best.melds]
    assert min(2, len(kinds) - kinds.count("set")) == best.scoring
    assert not kinds or "pure sequence" in kinds


@given(hands())
def test_helpful_cards_are_those_that_shorten_the_distance(drawn):
    hand, wild = drawn
    spare = [card for card in FACES if hand.count(card) < 2]
    closer = [card for card in spare if distance((*hand, card), wild) < distance(hand, wild)]
    assert list(helpful_cards(hand, wild)) == closer


@given(hands(14))
def test_14_cards_speak_of_the_best_13(drawn):
    hand, wild = drawn
    kept = [without(hand, card) for card in hand]
    best = arrange(hand, wild)
    assert penalty(hand, wild) == best.penalty == min(penalty(cards, wild) for cards in kept)
    assert distance(hand, wild) == min(distance(cards, wild) for cards in kept)
    assert best.can_declare == (distance(hand, wild) == 0)


@pytest.mark.parametrize(
    ("cards", "kind"),
    [
        ("5H 6H 7H", "pure sequence"),
        ("AS 2S 3S", "pure sequence"),
        ("QS KS AS", "pure sequence"),
        ("KS AS 2S", None),
        ("9D 10D JK QD", "impure sequence"),
        ("KS JK 7D", "impure sequence"),
        ("6H 7H 7H", "impure sequence"),
        ("8D 8S 7S", "set"),
        ("8S 8S 8D", None),
        ("8S 8H 8D 8C JK", None),
        ("7S 7H JK", None),
        ("3C 4C", None),
    ],
)
def test_melds(cards, kind):
    assert meld_kind(parse_cards(cards), SEVEN) == kind


@pytest.mark.parametrize("cards", ["9D 10D JK QD", "JK KS AS", "AS JK 3S", "QH KH AH", "8S 8D 7S"])
def test_a_meld_is_laid_out_as_it_reads(cards):
    assert write_cards(lay_out(parse_cards(cards)[::-1], SEVEN)) == cards


def test_neighbours_are_plain_cards_that_a_wild_makes_a_meld():
    plain = [card for card in FACES if not card.is_wild(SEVEN)]
    for card in plain:
        for other in plain:
            meld = oracle.kind([str(card), str(other), "JK"], "7")
            assert are_neighbours(card, other, SEVEN) == bool(meld)


@pytest.mark.parametrize("ask", [penalty, distance, arrange])
def test_an_impossible_hand_is_refused_with_the_reason(ask):
    with pytest.raises(ValueError, match="13 or 14 cards, not 2"):
        ask(parse_cards("AS 2S"), SEVEN)
    with pytest.raises(ValueError, match="only two of AS"):
        ask(parse_cards("AS AS AS 2H 3H 4H 5H 6H 7H 8H 9H 10H JH"), SEVEN)
    with pytest.raises(ValueError, match="only two of KS"):
        ask(parse_cards("AS AS KS KS KS 4H 5H 6H 7H 8H 9H 10H JH QH"), SEVEN)


def test_a_wild_in_its_own_place_keeps_the_second_sequence_pure():
    best = arrange(parse_cards("2C 3C 4C 6H 7H 8H KS KD 7S QS QD QC QH"), SEVEN)
    assert "6H 7H 8H" in [write_cards(meld.cards) for meld in best.melds]
    assert not are_neighbours(*parse_cards("6H 7H"), SEVEN)
