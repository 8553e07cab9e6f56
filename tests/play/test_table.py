import time
from dataclasses import replace

import pytest
from packs import NEARLY, played, rigged

from rummy_desktop.engine import Card, Deal, Move, Seat
from rummy_desktop.engine.grouping import by_melds, by_rank, by_suit
from rummy_desktop.engine.moves import PILE, STOCK
from rummy_desktop.play.history import listed_deals
from rummy_desktop.play.layout import Held, Place
from rummy_desktop.play.opponents import opponent, plain_move
from rummy_desktop.storage.saved_deal import SavedDeal

WON = played(rigged(stock="QS"), "stock", "declare 8H")


def test_each_move_is_saved_once_with_its_groups_and_only_then_shown(sit):
    table = sit(rigged(stock="2H"))
    for move in (STOCK, Move.parse("discard 2H")):
        table.listener.heard.clear()
        table.play(move)
        assert [told for told, *_ in table.listener.heard] == ["show_saving", "show_move"]
        stored = table.history.store.on_table()
        assert (stored.deal.moves[-1], stored.groups) == (move, table.layout.cards)
        assert table.listener.of("show_move")[0][0] == [table.deal.events.last]


def test_a_refused_move_changes_nothing_and_says_why(sit):
    table = sit(deal := played(rigged(), "pile", "discard 8H"))
    table.play(STOCK)
    assert (table.deal, table.listener.notes()) == (deal, ["It is not your turn."])


def test_only_in_its_turn_is_the_computer_handed_a_view(sit):
    table = sit(rigged())
    assert table.computers_view is None
    table.play(PILE)
    table.play(Move.parse("discard 8H"))
    assert table.computers_view == table.deal.view(Seat.COMPUTER)
    table.play_computers(Move.parse("drop"))
    assert table.computers_view is None and table.deal.outcome


@pytest.mark.parametrize("which", [0, 1])
def test_the_twin_that_is_thrown_is_the_one_that_leaves(sit, which):
    table = sit(played(rigged(stock="8H"), "stock"))
    twins = [held for held in table.layout.held if str(held.card) == "8H"]
    table.play(Move.parse("discard 8H"), twins[which])
    assert [held in table.layout.held for held in twins] == [which == 1, which == 0]
    assert table.listener.of("show_move")[0][1] is twins[which]


def test_a_draw_goes_where_it_was_dropped_or_else_last(sit):
    table = sit(rigged(), auto_arrange=False)
    table.play(PILE, place=Place(table.layout.groups[1][0], after=False))
    assert table.layout.groups[1][0] is table.hand.drawn
    table = sit(rigged(), auto_arrange=False)
    table.play(PILE, place=Place(Held(Card.parse("4H")), after=False))
    assert table.layout.held[-1] is table.hand.drawn


def test_draws_are_arranged_until_a_card_is_really_moved(sit):
    table = sit(rigged(open_card="3H"))
    table.play(PILE)
    assert table.layout.cards == by_melds(table.view.hand, table.deal.wild)
    first = table.layout.held[0]
    table.move_cards([first], Place(first, after=True))
    assert table.preferences.auto_arrange and not table.listener.notes()
    table.nudge(first, 1)
    assert not table.preferences.auto_arrange and "stay where" in table.listener.notes()[0]


def test_the_next_start_has_the_same_position_and_groups(sit):
    table = sit(played(rigged(), "pile"))
    table.sort("suit")
    again = sit()
    assert (again.saved, again.layout.cards) == (table.saved, table.layout.cards)
    assert again.hand.drawn.card == Card.parse("KC")


def test_today_counts_only_todays_own_finished_deals(sit):
    table = sit(played(rigged(), "pile"))
    for saved in (
        SavedDeal(WON, "casual"),
        SavedDeal(played(rigged(), "drop"), "casual"),
        SavedDeal(WON, "casual", played=time.time() - 25 * 3600),
        SavedDeal(WON, "casual", played=time.time() + 25 * 3600),
        SavedDeal(WON, "casual", practice=True),
    ):
        table.history.save(saved, on_table=False)
    assert table.history.today().points == 80 - 20
    table.practise(Deal.numbered(1))
    assert table.history.today().points == 80 - 20


def test_a_finished_counted_deal_is_graded_once_even_after_it_has_left(sit):
    assert not sit(rigged()).saved.needs_grade
    table = sit(WON)
    assert table.saved.needs_grade
    table.keep_grade(table.saved, 1.5)
    assert not table.saved.needs_grade
    graded = table.saved
    table.practise(WON)
    assert not table.saved.needs_grade
    table.keep_grade(graded, 2.5)
    assert table.history.store.load(graded.id) == replace(graded, loss_per_decision=2.5)
    assert table.history.store.on_table() == table.saved


@pytest.mark.parametrize(("moves", "level"), [([], "expert"), (["pile"], "strong")])
def test_a_new_level_starts_at_once_only_before_the_first_move(sit, moves, level):
    table = sit(played(rigged(), *moves), level="expert")
    table.follow_level()
    assert (table.saved.level, bool(table.listener.notes())) == (level, bool(moves))


@pytest.mark.parametrize("deal", [WON, played(rigged(), "pile")])
def test_clearing_keeps_only_a_deal_in_play(sit, deal):
    sit(WON)
    table = sit(deal)
    table.clear_history()
    assert [entry.id for entry in table.history.store.entries()] == [table.saved.id]
    assert (table.deal == deal) == (deal is not WON)


@pytest.mark.parametrize(
    ("moves", "cards", "face_up", "turn"),
    [
        ([], 13, None, ""),
        (["stock"], 14, None, "drew"),
        (["pile"], 14, "8H", "took"),
        (["pile", "discard KH", "pile"], 13, None, "took discarded"),
        (["pile", "discard KH", "pile", "discard KC", "stock"], 14, None, "drew"),
    ],
)
def test_what_shows_of_the_computers_seat(moves, cards, face_up, turn):
    shown = opponent(played(rigged(), "pile", "discard 8H", *moves).view(0), Seat.COMPUTER)
    assert (shown.cards, shown.face_up and str(shown.face_up)) == (cards, face_up)
    assert " ".join(event.kind for event in shown.last_turn) == turn


def test_the_plain_move_draws_and_throws_a_dear_card():
    assert plain_move(rigged().view(0)) == STOCK
    move = plain_move(played(rigged(NEARLY), "pile").view(0))
    assert move.card.points(rigged().wild) == 10 and str(move.card) != "KC"


@pytest.mark.parametrize("auto_arrange", [True, False])
@pytest.mark.parametrize(("order", "sort"), [("suit", by_suit), ("rank", by_rank)])
def test_a_sort_lasts_until_a_card_is_moved_by_hand(sit, order, sort, auto_arrange):
    table = sit(rigged(), auto_arrange=auto_arrange)
    table.sort(order)
    table.play(PILE)
    assert table.layout.cards == sort(table.view.hand, table.deal.wild)
    table.practise(Deal.numbered(1))
    assert table.layout.cards == sort(table.view.hand, table.deal.wild)
    table.nudge(table.layout.held[0], 1)
    before = table.layout.held
    table.play(STOCK)
    assert table.layout.held == [*before, table.hand.drawn]


def test_undo_and_redo_walk_through_every_kind_of_arranging(sit):
    table = sit(rigged())
    cards, seen = table.layout.held, [table.layout]
    assert not table.hand.can_undo
    for arrange in (
        lambda: table.sort("suit"),
        lambda: table.nudge(cards[0], 1),
        lambda: table.group(cards[2:5]),
        lambda: table.move_cards(cards[:2], Place(cards[-1], True)),
        lambda: table.add_to_group(cards[5:6], cards[2]),
    ):
        arrange()
        seen.append(table.layout)
    for layout in seen[-2::-1]:
        table.undo()
        assert table.layout == layout and table.saved.groups == layout.cards
    assert not table.hand.can_undo and table.preferences.order == "none"
    for layout in seen[1:]:
        table.redo()
        assert table.layout == layout
    table.undo()
    table.sort("rank")
    assert not table.hand.can_redo


def test_undo_outlasts_a_turn_and_never_brings_a_card_back(sit):
    table = sit(rigged())
    before = [held for held in table.layout.held if str(held.card) != "8H"]
    table.sort("rank")
    table.play(PILE)
    drawn = table.hand.drawn
    table.play(Move.parse("discard 8H"))
    while table.hand.can_undo:
        table.undo()
    assert table.layout.held == [*before, drawn]


def test_take_back_returns_to_before_each_move_with_its_groups_and_marks_the_deal(sit):
    table = sit(rigged())
    assert not table.can_take_back
    seen = []
    for move in ("pile", "discard 5H"):
        seen.append((table.deal, table.layout.cards))
        table.play(Move.parse(move))
    table.play_computers(STOCK)
    id = table.saved.id
    for position in reversed(seen):
        table.take_back()
        assert (table.deal, table.layout.cards) == position
    assert (table.saved.id, table.saved.coached, table.saved.practice) == (id, True, False)
    assert table.history.store.on_table() == table.saved


def test_taking_back_a_finished_deal_leaves_its_result_and_goes_on_as_practice(sit):
    table = sit(played(rigged(), "drop"))
    table.take_back()
    assert (table.deal, table.saved.practice, table.history.today().points) == (rigged(), True, -20)


@pytest.mark.parametrize(
    ("moves", "price"), [([], 20), (["pile"], 40), (["pile", "discard 8H"], 40)]
)
def test_a_new_deal_over_a_counted_one_asks_and_costs_a_drop(sit, moves, price):
    table = sit(deal := played(rigged(), *moves))
    table.guard.new_deal()
    ((question,),) = table.listener.of("ask")
    assert f"It costs {price} points" in str(question.text) and table.deal == deal
    question.answers[0].act()
    assert not table.deal.events and table.history.today().points == -price
    assert [(e.result, e.points) for e in listed_deals(table.history.store)] == [
        ("dropped", -price)
    ]
    assert sit().saved.id == table.saved.id


@pytest.mark.parametrize("moves", [[], ["pile"]])
def test_a_deal_turned_away_from_waits_at_no_cost_even_over_a_restart(sit, moves):
    own = sit(played(rigged(), *moves)).saved
    sit().practise(Deal.numbered(1))
    table = sit()
    assert table.saved.practice and table.history.today().points == 0
    assert len(listed_deals(table.history.store)) == len(moves)
    table.guard.new_deal()
    assert table.saved == own and not table.listener.of("ask")


def test_a_file_of_ones_own_deal_resumes_it_or_offers_the_choice(sit):
    table = sit(played(rigged(), "pile"))
    own, file = table.saved, SavedDeal(table.deal, "casual", practice=True)
    table.practise(Deal.numbered(1))
    table.guard.open(file)
    assert table.saved == own
    table.play(Move.parse("discard 8H"))
    table.guard.open(file)
    ((question,),) = table.listener.of("ask")
    practise, resume = question.answers
    resume.act()
    assert (table.saved.id, len(table.deal.moves), table.saved.coached) == (own.id, 2, False)
    practise.act()
    assert (table.deal, table.saved.practice) == (file.deal, True)
    assert table.history.store.load(own.id).coached


@pytest.mark.parametrize(("number", "coached"), [(5, True), (6, False)])
def test_practising_a_live_deals_number_marks_it_as_coached(sit, number, coached):
    own = sit(Deal.numbered(5)).saved
    sit().practise(Deal.numbered(7))
    table = sit()
    table.practise(Deal.numbered(number))
    assert table.history.store.load(own.id).coached == coached
