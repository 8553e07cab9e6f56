"""A deal under Club rules."""

import gc
import hashlib
import pickle
import tracemalloc
from collections import Counter
from dataclasses import replace

import pytest
from packs import FAR, NEARLY, played, rigged, run_down

from rummy_desktop.engine import Card, Deal, IllegalMove, Move, Rules, Seat, parse_cards
from rummy_desktop.engine.cards import FACES, write_cards
from rummy_desktop.engine.opening import opening_stock
from rummy_desktop.engine.record import to_record

SEVENTEEN = "4S 5S 6S 3H 3D 3C 8H 9H 2D 5C 6D 10H 4H"
MADE = "AS 2S 3S 4S 5S 6S 9D 9C 9H KD KC KH KS"


def table(*hands, open_card="2H", stock="QS", turns=0, wrong_show=False):
    """Sevens are wild."""
    rules = Rules.club(len(hands), wrong_show)
    named = [parse_cards(hand) for hand in hands]
    pile, top = parse_cards(open_card), parse_cards(stock)
    return Deal.set_up(named, Card.parse("7C"), pile, top, rules=rules, turns=turns)


def moves(deal):
    return " ".join(map(str, deal.legal_moves()))


@pytest.mark.parametrize("seats", range(2, 7))
def test_the_pack_lists_each_hand_then_the_indicator_the_open_card_and_the_stock(seats):
    deal = Deal.numbered(42, Rules.club(seats))
    assert deal.pack == Deal.numbered(42).pack
    assert deal == Deal.from_pack(deal.pack, Rules.club(seats))
    assert (*sum(deal.hands, ()), deal.indicator, *deal.pile, *deal.stock) == deal.pack
    assert [len(hand) for hand in deal.hands] == [13] * seats
    assert (deal.turn, type(deal.turn), len(deal.pile)) == (0, int, 1)


@pytest.mark.parametrize("seats", [1, 7, "4", 4.0, True])
def test_a_table_has_two_to_six_seats(seats):
    with pytest.raises(ValueError, match="2 to 6 seats"):
        Rules.club(seats)


def test_classic_keeps_its_named_seats():
    deal = played(rigged(), "pile", "discard 8H")
    assert deal.turn is deal.view(1).seat is Seat.COMPUTER
    assert played(deal, "drop").outcome.winner is Seat.PERSON
    assert played(deal, "drop").outcome.penalties == (0, 20)


def test_the_worked_deal_of_four_seats():
    deal = table(NEARLY, "", "", SEVENTEEN, stock="KS KH KD KC KS QS")
    deal = played(deal, "stock", "discard KS", "drop", "stock", "discard KH", "stock", "discard KD")
    deal = played(deal, "stock", "discard KC")
    assert deal.turn == 2
    outcome = played(deal, "drop", "stock", "discard KS", "stock", "declare 8H").outcome
    assert [outcome.net(seat) for seat in range(4)] == [77, -20, -40, -17]
    assert (outcome.penalties, outcome.points) == ((0, 20, 40, 17), 77)


@pytest.mark.parametrize(
    ("loser", "turns", "pays"),
    [(FAR, 0, 40), (FAR, 1, 80), (SEVENTEEN, 0, 8), (MADE, 0, 2), (MADE, 1, 2)],
)
def test_a_loser_pays_half_before_their_first_draw_and_never_under_two(loser, turns, pays):
    deal = played(table(NEARLY, loser, turns=turns), "stock", "declare 8H")
    assert deal.outcome.penalties == (0, pays)


def test_the_last_player_left_wins():
    outcome = played(table("", "", ""), "drop", "drop").outcome
    assert (outcome.ending, outcome.winner, outcome.penalties) == ("dropped", 2, (20, 20, 0))


def test_a_wild_can_be_taken_only_until_someone_has_discarded():
    deal = table("", NEARLY, "", open_card="JK")
    assert moves(deal) == moves(played(deal, "drop")) == "stock pile drop"
    assert not played(deal, "stock").view(0).open_card_locked
    locked = played(deal, "drop", "pile", "discard 7D")
    assert moves(locked) == "stock drop"
    with pytest.raises(IllegalMove, match="7D is wild"):
        played(locked, "pile")
    assert moves(played(rigged(), "pile", "discard 7D")) == "stock pile drop"


def test_a_wrong_show_costs_80_and_the_others_play_on():
    with pytest.raises(IllegalMove, match="cannot be declared"):
        played(table(NEARLY, "", ""), "stock", "declare 7D")
    deal = played(table(NEARLY, "", "", wrong_show=True), "stock")
    assert moves(deal).count("declare") == 14
    assert played(deal, "declare 8H").outcome.winner == 0
    wrong = played(deal, "declare 7D")
    assert (wrong.outcome, wrong.turn, str(wrong.pile[-1])) == (None, 1, "7D")
    assert moves(wrong) == "stock drop" and str(wrong.moves[-1]) == "declare 7D"
    assert played(wrong, "drop").outcome.penalties == (80, 20, 0)


def test_a_refill_is_ordered_by_the_pack_and_is_the_same_for_ever():
    before = played(run_down(Deal.numbered(42, Rules.club(6)), 1), "stock")
    deal = played(before, f"discard {before.just_drawn}")
    keys = [
        hashlib.sha256(f"{write_cards(deal.pack)}:1:{place}".encode()).digest()
        for place in range(len(before.pile))
    ]
    assert deal.stock == tuple(before.pile[keys.index(key)] for key in sorted(keys))
    assert write_cards(deal.stock) == (
        "5C 7S 7C 2C 3C 3S KC 8S 7C KD 9H 6H 10H 4D QH 10C 7H 3S QD JH QD 6C 6H 4H 8H 3C"
    )
    assert deal.pile == (before.just_drawn,)
    discard, refill = deal.view(3).events.since(len(before.events))
    assert (discard.kind, refill.kind, refill.move) == ("discarded", "refilled", None)
    assert refill.refill == tuple(sorted(before.pile))


def test_the_fourth_empty_stock_voids_the_deal_and_its_drops():
    deal = played(Deal.numbered(1, Rules.club(6)), "drop")
    while deal.outcome is None:
        deal = played(deal, "stock", f"discard {deal.stock[0]}")
    assert Counter(event.kind for event in deal.events)["refilled"] == 3
    assert len(deal.moves) == 1 + 4 * 26 * 2
    assert (deal.outcome.winner, deal.outcome.penalties) == (None, (0,) * 6)


def test_known_cards_are_by_seat_and_outlast_a_drop():
    deal = table(NEARLY, FAR, "")
    view = played(deal, "pile", "discard 8H", "pile", "discard KH", "drop").view(2)
    assert [write_cards(view.known_cards(seat)) for seat in range(3)] == ["2H", "8H", ""]
    assert write_cards(view.known_cards()) == "2H 8H" and view.next_seat == 0


def test_a_position_can_be_set_up_in_mid_turn():
    hand, pile = parse_cards(f"{NEARLY} QS"), parse_cards("2H KD")
    deal = Deal.set_up([hand], Card.parse("7C"), pile, turns=3, seed=5)
    assert Counter(deal.pack) == Counter(FACES * 2) and len(deal.hands[1]) == 13
    assert (deal.view(0).turn_number, deal.view(1).drop_price, deal.pile) == (4, 40, pile)
    won = played(deal, "declare 8H")
    assert list(won.positions()) == [deal, won] and won.outcome.winner is Seat.PERSON
    assert deal.stock != Deal.set_up([hand], Card.parse("7C"), pile, seed=6).stock
    with pytest.raises(ValueError, match="can be saved"):
        to_record(won)


@pytest.mark.parametrize(
    ("hands", "pile", "cause"),
    [
        (["AS 2S"], "2H", "not 2"),
        ([NEARLY, f"{FAR} QS"], "2H", "not 14"),
        ([NEARLY, NEARLY], "8H", "only two of 8H"),
        ([NEARLY], "", "open pile"),
        (["", "", ""], "2H", "2 seats"),
    ],
)
def test_an_impossible_position_is_refused(hands, pile, cause):
    with pytest.raises(ValueError, match=cause):
        Deal.set_up(list(map(parse_cards, hands)), Card.parse("7C"), parse_cards(pile))


def swapping(deal, turns):
    """Both sides keep taking the open card."""
    for _ in range(turns):
        deal = played(deal, "pile")
        deal = deal.play(deal.legal_moves()[0])
        yield deal


def test_a_late_move_takes_no_more_memory_than_an_early_one():
    def cost(start):
        gc.collect()  # or Python reuses freed tuples, unseen
        tracemalloc.start()
        kept = list(swapping(start, 200))
        size, _ = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        return size / len(kept)

    deals = list(swapping(Deal.numbered(1), 3000))
    early, late = deals[300], deals[-1]
    assert cost(late) < 1.1 * cost(early)
    assert pickle.loads(pickle.dumps(late)) == late != replace(late, events=rigged().events)
    assert hash(late.events) == hash(pickle.loads(pickle.dumps(late.events)))


def test_a_move_is_read_back_from_its_event():
    made = ["pile", "discard 8H", "stock", "discard KH", "drop"]
    deal = played(rigged(), *made)
    assert deal.moves == tuple(map(Move.parse, made))
    assert [(event.kind, event.seat, str(event.card)) for event in deal.events] == [
        ("took", 0, "KC"),
        ("discarded", 0, "8H"),
        ("drew", 1, "8H"),
        ("discarded", 1, "KH"),
        ("dropped", 0, "KH"),
    ]


def test_what_a_view_says_of_the_turn():
    deal = played(table(NEARLY, FAR), "pile")
    assert deal.just_drawn == Card.parse("2H") and played(deal, "discard 8H").just_drawn is None
    assert [deal.view(seat).to_move for seat in (0, 1)] == [True, False]
    assert not deal.view(1).legal_moves() and not table("", "").view(0).discards()
    assert not played(table("", ""), "drop").view(0).to_move
    assert rigged().view(0).last_stock and not deal.view(0).last_stock
    assert not Rules.club().wrong_show and opening_stock(6) == 26


@pytest.mark.parametrize("seat", [2, -1, "0", 0.0, None])
def test_there_is_no_view_from_a_seat_that_is_not_there(seat):
    with pytest.raises(ValueError, match="the seats are 0 to 1"):
        rigged().view(seat)


def test_turns_are_counted_from_one_and_deals_differ_by_their_moves():
    moves = ["pile", "discard 8H", "stock", "discard KH", "stock"]
    turns = [deal.view(0).turn_number for deal in played(rigged(), *moves).positions()]
    assert turns == [1, 1, 2, 2, 2, 2]
    assert played(rigged(), "pile").events != played(rigged(), "stock").events
    assert Deal.numbered(2**64 - 1).number and not Rules().computers_drop
