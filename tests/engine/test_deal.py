import dataclasses
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from packs import FAR, NEARLY, played, rigged, run_down

from rummy_desktop.engine import Deal, IllegalMove, Move, Rank, Seat, parse_cards, penalty
from rummy_desktop.engine.cards import FACES, write_cards
from rummy_desktop.engine.moves import DROP
from rummy_desktop.engine.pack import random_number
from rummy_desktop.engine.record import from_record, to_record

ALL_MOVES = [
    *map(Move.parse, ["stock", "pile", "drop"]),
    *(Move.parse(f"{action} {card}") for action in ("discard", "declare") for card in FACES),
]


def test_a_number_is_the_same_shuffle_for_ever():
    assert write_cards(Deal.numbered(42).pack) == (
        "10C 2S 7D AS 8C 6C 3D AH QS 2S KD AH 4C AC AD 9H 8H 6D JC 3D QC 4H JS KS 4D JK KC 9D "
        "QS JC 5C AS 7S 5H 9D 6S 10D JK KH 9C 2C 2H KH 7D 2D 10H 5S 8S 4C KS 10S 6S 4S 9S JH 7H "
        "AD 6D 8D 5S 8D JD QH 2H 9S 5H 4S 2D 8C 3H AC 10S JD QC 3H 5D 5D 10D 9C 10C 4H JH 7C 3S "
        "5C QD 2C 7H 7C 8H KC 8S 6C KD 6H QD 10H QH 9H 4D 3S 7S 6H 3C 3C JS"
    )


def test_the_shuffle_favours_no_card():
    firsts = Counter(Deal.numbered(number).pack[0] for number in range(2650))
    chi_square = sum((firsts[card] - 50) ** 2 / 50 for card in FACES)
    assert chi_square < 89.3  # the 99.9% point with 52 degrees of freedom


def test_new_numbers_differ():
    assert len({random_number() for _ in range(20)}) == 20


@pytest.mark.parametrize("number", [-1, 2**64, "42", 4.2])
def test_a_bad_number_is_refused(number):
    with pytest.raises(ValueError, match="whole number"):
        Deal.numbered(number)


def test_a_bad_pack_is_refused():
    pack = Deal.numbered(1).pack
    with pytest.raises(ValueError, match="106 cards, not 105"):
        Deal.from_pack(pack[1:])
    with pytest.raises(ValueError, match=f"3 of {pack[1]}"):
        Deal.from_pack([pack[1], *pack[1:]])


def test_the_pack_is_dealt_in_order_and_the_person_starts():
    deal = rigged(stock="2H 3H")
    assert deal.hands == (parse_cards(NEARLY), parse_cards(FAR))
    assert (deal.wild, write_cards(deal.pile), len(deal.stock)) == (Rank.SEVEN, "KC", 78)
    assert deal.turn is Seat.PERSON
    assert str(played(deal, "stock").hands[0][-1]) == "2H"


def test_a_joker_as_indicator_makes_aces_wild():
    assert rigged(indicator="JK").wild is Rank.ACE


def test_a_deal_cannot_be_changed():
    with pytest.raises(dataclasses.FrozenInstanceError):
        rigged().turn = Seat.COMPUTER


@pytest.mark.parametrize(
    ("moves", "reason"),
    [
        (["discard 8H"], "Draw a card first"),
        (["stock", "pile"], "already drawn"),
        (["stock", "drop"], "only before you draw"),
        (["stock", "discard KD"], "KD is not in the hand"),
        (["pile", "discard KC"], "KC was just taken"),
        (["pile", "declare 8H"], "cannot be declared"),
        (["drop", "stock"], "deal is over"),
    ],
)
def test_an_illegal_move_names_its_reason(moves, reason):
    with pytest.raises(IllegalMove, match=reason):
        played(rigged(), *moves)


def test_the_card_taken_cannot_be_the_declaring_discard():
    made = "AS 2S 3S 4S 5S 6S 9D 9C 9H KD KC KH KS"
    deal = played(rigged(made, open_card="2H"), "pile")
    assert not [move for move in deal.legal_moves() if move.action == "declare"]


def test_declaring_charges_the_loser_and_is_never_forced():
    deal = played(rigged(stock="QS"), "stock")
    assert played(deal, "discard 8H").outcome is None
    outcome = played(deal, "declare 8H").outcome
    assert (outcome.winner, outcome.points) == (Seat.PERSON, penalty(parse_cards(FAR), Rank.SEVEN))


@pytest.mark.parametrize(
    ("moves", "winner", "points"),
    [
        ([], Seat.COMPUTER, 20),
        (["pile", "discard 8H"], Seat.PERSON, 20),
        (["pile", "discard 8H", "stock", "discard KH"], Seat.COMPUTER, 40),
    ],
)
def test_a_drop_costs_20_before_your_first_draw_and_40_after(moves, winner, points):
    outcome = played(rigged(), *moves, "drop").outcome
    assert (outcome.winner, outcome.points) == (winner, points)


def test_the_last_card_may_declare_and_otherwise_voids_the_deal():
    deal = run_down(rigged(FAR, NEARLY), 1)
    assert str(deal.stock[0]) == "JK"
    assert played(deal, "pile", "discard 8H").outcome is None
    assert played(deal, "stock", "declare 8H").outcome.winner is Seat.COMPUTER
    void = played(deal, "stock", "discard 8H").outcome
    assert (void.winner, void.points) == (None, 0)


@pytest.mark.parametrize(
    ("later", "known"),
    [
        (["discard 4H"], "8H"),
        (["discard 8H"], "8H"),
        (["discard 4H", "stock", "discard KH", "stock", "discard 8H"], ""),
        (["discard 8H", "pile", "discard KH", "stock", "discard 8H"], ""),
    ],
)
def test_known_cards_follow_twins(later, known):
    deal = played(rigged(open_card="8H"), "pile", *later)
    assert write_cards(deal.view(Seat.COMPUTER).known_cards()) == known


def test_a_view_is_the_same_whatever_is_hidden():
    one = played(rigged(stock="2H 3H"), "stock", "discard 2H", "stock", "discard KH")
    other = rigged(computer=FAR.replace("AS", "AD"), stock="2H AH")
    other = played(other, "stock", "discard 2H", "stock", "discard KH")
    assert one.view(Seat.PERSON) == other.view(Seat.PERSON)
    assert one.view(Seat.COMPUTER) != other.view(Seat.COMPUTER)


@settings(max_examples=15)
@given(st.integers(0, 10**12), st.randoms(use_true_random=True))
def test_whole_deals_keep_106_cards_and_list_exactly_the_legal_moves(number, rng):
    deal = Deal.numbered(number)
    while True:
        cards = [*deal.hands[0], *deal.hands[1], *deal.stock, *deal.pile, deal.indicator]
        assert Counter(cards) == Counter(FACES * 2)
        view = deal.view(deal.turn)
        assert not Counter(view.known_cards()) - Counter(deal.hands[deal.turn.other])
        legal = deal.legal_moves()
        for move in ALL_MOVES:
            if move in legal:
                deal.play(move)
            else:
                with pytest.raises(IllegalMove):
                    deal.play(move)
        if deal.outcome:
            break
        deal = deal.play(rng.choice([m for m in legal if m != DROP or rng.random() < 0.05]))
    assert from_record(to_record(deal)) == deal
