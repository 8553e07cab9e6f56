"""Neither an import, taking back nor leaving is a way out of a result."""

from contextlib import closing
from dataclasses import replace

import pytest
from club import seated, won_by
from packs import played, rigged

from rummy_desktop.engine import Match, Move
from rummy_desktop.engine.moves import DROP, PILE, STOCK
from rummy_desktop.opponent import make_player
from rummy_desktop.play import commands
from rummy_desktop.play.history import listed_deals
from rummy_desktop.play.matches import MatchChoice, Matches
from rummy_desktop.storage.saved_match import SavedMatch
from rummy_desktop.storage.store import Store
from rummy_desktop.storage.transfer import export_history, import_history


def mine_first(format="pool-101", seats=3):
    matches = (Match.numbered(number, format, seats) for number in range(100))
    return SavedMatch(next(one for one in matches if one.deal.turn == 0), ("casual",) * (seats - 1))


def finished(saved):
    while not saved.finished:
        if saved.deal.outcome:
            saved = saved.dealt_again()
        saved = saved.after(make_player("mindist").choose(saved.view(saved.deal.turn)))
    return saved


def finish_elsewhere(table, id, tmp_path):
    """Gives the file that the other computer exports. Its clock is an hour behind."""
    export_history(table.history.store, file := tmp_path / "a.rummy-history")
    with closing(Store(tmp_path / "elsewhere")) as store:
        import_history(store, file)
        begun = store.load(id)
        store.save(done := replace(finished(begun), played=begun.played - 3600))
        export_history(store, file)
    return file, done.entry()


def asked(table):
    return table.listener.of("ask")[-1][0]


@pytest.mark.parametrize("on_table", [False, True])
def test_a_match_finished_elsewhere_stays_finished(sit, tmp_path, on_table):
    table = sit()
    table.resume(match := mine_first("deals-2"))
    if not on_table:
        table.new_deal()
    file, entry = finish_elsewhere(table, match.id, tmp_path)
    table.import_history(file)
    assert commands.elsewhere(table).match is None
    Matches(table, table.listener.ask).resume()
    table.sort("suit")
    assert table.history.store.matches() == [entry]
    assert (table.saved.id == match.id) == on_table


@pytest.mark.parametrize("on_table", [False, True])
def test_a_deal_finished_elsewhere_stays_finished(sit, tmp_path, on_table):
    table = sit(played(rigged(), "pile"))
    id = table.saved.id
    if not on_table:
        table.practise(rigged(open_card="2H"))
    file, entry = finish_elsewhere(table, id, tmp_path)
    table.import_history(file)
    table.guard.new_deal()
    assert not table.listener.of("ask") and not table.deal.events
    assert listed_deals(table.history.store) == [entry]


def test_a_question_asked_before_an_import_cannot_undo_its_result(sit, tmp_path):
    table = sit()
    table.resume(match := mine_first("deals-2"))
    Matches(table, table.listener.ask).start(MatchChoice("points", 2, "casual", False))
    file, entry = finish_elsewhere(table, match.id, tmp_path)
    table.import_history(file)
    asked(table).answers[0].act()
    assert table.history.store.load(match.id).entry() == entry


def test_a_deal_that_was_given_up_elsewhere_leaves_the_table_and_is_charged_once(sit, tmp_path):
    table = sit(played(rigged(), "pile"))
    with closing(Store(tmp_path / "elsewhere")) as store:
        store.save(replace(table.saved, given_up=True))
        export_history(store, file := tmp_path / "file")
    table.import_history(file)
    assert not table.deal.events and table.history.today().points == -40


def test_a_deal_waits_even_while_the_store_cannot_be_used(sit, tmp_path):
    (tmp_path / "store").mkdir()
    table = sit(deal := played(rigged(), "pile"))
    table.practise(rigged(open_card="2H"))
    table.new_deal()
    assert table.deal == deal and table.history.store.problem


@pytest.mark.parametrize("draw", [STOCK, PILE])
def test_taking_back_to_the_start_does_not_bring_back_the_cheap_drop(sit, draw):
    table = sit(rigged())
    table.play(draw)
    table.take_back()
    assert "a drop must wait" in table.listener.notes()[-1]
    table = sit()
    assert [(e.points, e.waiting) for e in listed_deals(table.history.store)] == [(-40, True)]
    table.play(DROP)
    assert table.deal == rigged() and not commands.available(table, [])["drop"]
    table.guard.new_deal()
    assert "It costs 40 points" in str(asked(table).text)
    asked(table).answers[0].act()
    assert table.history.today().points == -40


def test_after_a_draw_taken_back_the_next_turn_may_drop_as_usual(sit):
    table = sit(rigged())
    table.play(STOCK)
    table.take_back()
    for move in ("pile", "discard 8H"):
        table.play(Move.parse(move))
    for move in ("pile", "discard KH"):
        table.play_computers(Move.parse(move))
    table.play(DROP)
    assert table.history.today().points == -40


def test_a_deal_taken_back_to_its_start_keeps_its_level(sit):
    table = sit(played(rigged(), "stock"), level="beginner")
    table.take_back()
    table.follow_level()
    assert table.saved.level == "strong"


def test_practice_may_go_back_and_drop_for_20(sit):
    table = sit()
    table.practise(played(rigged(), "stock"))
    table.take_back()
    table.play(DROP)
    assert table.deal.outcome.points == 20


def test_in_a_match_the_cheap_drop_is_gone_for_that_deal_only(sit):
    table = sit()
    table.resume(mine_first())
    table.play(STOCK)
    table.take_back()
    table = sit()
    assert table.view.refusal(DROP) and table.saved.leaving_price == 40
    assert table.saved.view(1).rules.dropping
    while not table.deal.outcome:
        play = table.play if table.view.to_move else table.play_computers
        play(make_player("mindist").choose(table.saved.view(table.deal.turn)))
    table.next_deal()
    assert table.view.rules.dropping and table.saved.leaving_price == 20


def test_taking_back_the_end_of_a_matchs_deal_asks_and_says_that_it_is_practice(sit):
    table = sit()
    table.resume(match := mine_first(seats=2).after(DROP))
    table.guard.take_back()
    assert table.saved.id == match.id and "practice copy" in str(asked(table).text)
    asked(table).answers[0].act()
    assert table.saved.practice and "this is practice" in table.listener.notes()[-1]
    waiting = table.history.waiting_match()
    assert (waiting.match, waiting.coached) == (match.match, True)


@pytest.mark.parametrize(
    ("format", "seats", "moves", "summary"),
    [
        ("pool-101", 3, [], (-20,)),
        ("pool-201", 3, ["stock"], (-50,)),
        ("pool-101", 3, ["drop"], (-20,)),
        ("pool-101", 2, ["drop"], (-20,)),
        ("deals-2", 2, [], (-80,)),
    ],
)
def test_an_abandoned_matchs_open_deal_costs_a_drop(sit, format, seats, moves, summary):
    table, match = sit(), mine_first(format, seats)
    table.resume(replace(match, match=played(match.match, *moves)))
    between_deals = table.deal.outcome is not None
    matches = Matches(table, table.listener.ask)
    for ask in (matches.rematch, matches.leave):
        ask()
        assert (f"costs {-summary[0]}" in str(asked(table).text)) != between_deals
    asked(table).answers[0].act()
    (entry,) = table.history.store.matches()
    assert (entry.result, entry.summary) == ("abandoned", summary)
    assert table.history.store.load(entry.id).entry() == entry


def test_turning_from_a_match_to_classic_says_that_the_match_waits(sit):
    table = sit()
    table.resume(mine_first())
    table.new_deal()
    assert table.listener.notes() == ["Your match waits. The button at the top takes you back."]


def test_practising_the_cards_of_ones_own_deal_says_what_that_costs(sit):
    table = sit(rigged())
    for _ in range(2):
        table.practise(rigged())
    assert table.listener.notes() == ["Your own game has these cards, so it now counts as coached."]


def test_only_a_deal_that_is_over_may_show_its_hidden_cards(sit):
    def offered(entry):
        return {name for name, on in commands.of_history(entry).items() if on}

    live, match = sit(played(rigged(), "pile")).saved, mine_first(seats=2).after(DROP).entry()
    assert offered(None) == set() and offered(live.entry()) == {"resume"}
    assert offered(finished(live).entry()) == {"replay", "review", "again"}
    assert offered(match) == {"resume", "scores"}
    assert offered(match._replace(result="lost")) == {"scores", "again"}


def test_the_commands_about_the_deal_wait_while_it_is_hidden(sit):
    table = sit()
    table.resume(seated(won_by(won_by(Match.numbered(1, "pool-101"), 1), 1)))
    assert all(commands.about_deal(table, hidden=False).values())
    assert not any(commands.about_deal(table, hidden=True).values())
