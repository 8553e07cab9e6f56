"""Drills from the history, their schedule, today's deals and a hand set up, without a window."""

import json
import random
import shutil
import sqlite3
import time
from collections import Counter
from contextlib import closing
from dataclasses import replace
from datetime import date
from pathlib import Path

import pytest
from packs import played, rigged
from studying import bad_drop, find_next, open_to, posed, studied

from rummy_desktop.coach.hints import weigh
from rummy_desktop.coach.themes import Difficulty, Theme
from rummy_desktop.engine import Deal, parse_cards
from rummy_desktop.engine.grouping import by_melds, by_suit
from rummy_desktop.engine.message import RummyError
from rummy_desktop.engine.moves import DROP
from rummy_desktop.engine.record import from_record
from rummy_desktop.opponent import make_player
from rummy_desktop.play.commands import moves_of_person
from rummy_desktop.play.daily import daily_deals, daily_place, experts_deal
from rummy_desktop.play.history import listed_deals
from rummy_desktop.play.learn.drills import fresh, reopened
from rummy_desktop.play.learn.own_hand import picked, set_up
from rummy_desktop.play.learn.schedule import MISS_RETURNS, Schedule
from rummy_desktop.play.learn.study import Study
from rummy_desktop.play.matches import MatchChoice
from rummy_desktop.storage.problems import StoreError
from rummy_desktop.storage.statistics import losses_per_decision
from rummy_desktop.storage.store import Store
from rummy_desktop.storage.transfer import export_history, import_history
from rummy_desktop.tools.arena.playing import play_out

DATA = Path(__file__).parents[1] / "data"
DAY = 24 * 3600
HAND = "4H 5H 6H 9S 9D 9C JC QC KC 2S 3S 8D KD"


def test_a_mistake_becomes_one_drill_and_is_reviewed_once(sit):
    table = sit()
    table.history.store.save(bad_drop(), bad_drop(practice=True))
    _, drills = studied(table)
    (row,) = drills.due()
    drill = reopened(row)
    assert drill.puzzle.view == open_to().view(0)
    assert (drill.theme, drill.puzzle.tempting) == (Theme.DROPPING, DROP)
    assert drills.due(Theme.DROPPING) == [row] and not drills.due(Theme.WILDS)
    again = Study(table.history.store)
    assert again.schedule.rows == drills.rows and not again.next_task()


def test_a_deal_in_play_gives_nothing_away(sit):
    table = sit(played(rigged(open_card="QS"), "stock"))
    study, drills = studied(table)
    assert not (drills.rows or study.rated)


def test_coached_and_practice_deals_give_drills_but_no_rating(sit):
    table = sit()
    table.history.store.save(bad_drop("8S", coached=True), bad_drop("QH", practice=True))
    table.history.store.save(*(bad_drop() for _ in range(4)))
    study, drills = studied(table)
    assert (len(drills.rows), len(study.rated), study.rating()) == (3, 4, None)
    table.history.store.save(bad_drop())
    assert studied(table)[0].rating().costliest is Theme.DROPPING


def test_the_first_releases_history_is_studied(sit, tmp_path):
    shutil.copy(DATA / "format-1.sqlite3", tmp_path / "store")
    table = sit()
    study, _ = studied(table)
    ended = {
        entry.id for entry in listed_deals(table.history.store) if entry.result != "unfinished"
    }
    assert set(table.history.store.progress.marks()) == ended
    assert (len(ended), len(study.passed_over)) == (2, 0)


def test_a_matchs_mistakes_are_drilled_with_its_standings(sit):
    table, saved = sit(), MatchChoice("deals-6", 2, "strong", True, 4).dealt()
    while not saved.finished:
        if saved.deal.outcome:
            saved = replace(saved, match=saved.match.next_deal())
        player = make_player("strong" if saved.deal.turn else "beginner")
        saved = saved.after(player.choose(saved.view(saved.deal.turn)))
    table.history.store.save(saved)
    study, drills = studied(table)
    views = [reopened(row).puzzle.view for row in drills.due()]
    assert views and not study.rated
    assert all(view.standings and not view.rules.wrong_show for view in views)
    table.history.store.save(replace(saved, id="counted", practice=False))
    assert len(studied(table)[0].rated) == sum(moves_of_person(d) > 0 for d in saved.match.deals)


def test_a_miss_comes_back_soon_and_then_ever_later(sit, monkeypatch):
    table, now = sit(), time.time()
    monkeypatch.setattr(time, "time", lambda: now)
    table.history.store.save(bad_drop(played=now))
    _, drills = studied(table)
    waits = []
    for right in (False, True, True, True, False):
        (row,) = drills.due()
        exercise = posed(drills)
        exercise.request(exercise.drill.puzzle.best.move if right else DROP)
        exercise.request(DROP)  # a second try is not an answer
        drills = Schedule(table.history.store)
        assert exercise.results == [right] and not drills.due()
        waits.append(drills.rows[row.id].due - now)
        now += waits[-1] + 1
    assert [waits[0], waits[-1]] == pytest.approx([MISS_RETURNS.total_seconds()] * 2)
    assert DAY - 1 <= waits[1] < waits[2] < waits[3]
    assert drills.rows[row.id].answers == "01110"


def test_a_fresh_position_is_kept_only_if_it_is_missed(sit):
    drills = Schedule(sit().history.store)
    exercise = posed(drills, Theme.DROPPING)
    exercise.request(exercise.drill.puzzle.best.move)
    assert exercise.results == [True] and not drills.rows
    drill = (exercise := posed(drills, Theme.DROPPING)).drill
    exercise.request(drill.puzzle.tempting)
    assert reopened(drills.rows[drill.row.id]).puzzle == drill.puzzle


@pytest.mark.parametrize(
    "damage",
    [{"position": "{"}, {"position": "[]"}, {"position": '{"format": 1}'}, {"schedule": "{}"}],
)
def test_a_damaged_drill_says_so(damage):
    *_, drill = fresh(Theme.OPEN_PILE, Difficulty.EASY, random.Random(1))
    with pytest.raises(RummyError, match="Damaged drills"):
        reopened(drill.row._replace(**damage))


@pytest.fixture
def learnt(sit):
    table = sit()
    table.history.store.save(bad_drop())
    _, drills = studied(table)
    drills.answer(drills.due()[0], right=False)
    table.history.store.progress.finish_lesson("melds")
    return table


def progress_of(store):
    return store.progress.drills(), store.progress.lessons_done()


def test_progress_travels_with_the_history_and_the_later_answers_win(learnt, tmp_path):
    store, file = learnt.history.store, tmp_path / "h.rummy-history"
    export_history(store, file)
    with closing(Store(tmp_path / "other")) as other:
        assert import_history(other, file).added == 1
        assert progress_of(other) == progress_of(store)
        (row,) = other.progress.drills().values()
        other.progress.keep_drill(later := row._replace(answers="01"))
        import_history(other, file)
        assert other.progress.drills() == {row.id: later}


def test_stored_progress_opens_whole(sit, tmp_path):
    shutil.copy(DATA / "version-2-learn.sqlite3", tmp_path / "store")
    table = sit()
    drills = Schedule(table.history.store)
    (row,) = drills.rows.values()
    assert (row.answers, progress_of(table.history.store)[1]) == ("0", {"melds"})
    assert from_record(json.loads(row.position)) == rigged()
    drills.answer(row, right=True)
    assert drills.rows[row.id].answers == "01"


def test_a_stored_drill_that_tempts_nobody_is_passed_over_and_kept(sit, tmp_path):
    shutil.copy(DATA / "version-2-learn.sqlite3", tmp_path / "store")
    store = sit().history.store
    (row,) = store.progress.drills().values()
    store.progress.keep_drill(row := row._replace(due=1, schedule=""))
    assert posed(Schedule(store), Theme.DROPPING).drill.fresh
    assert store.progress.drills() == {row.id: row} and not Schedule(store).due()


def test_the_grade_follows_the_answers_and_the_hand_is_by_suit_until_it_is_answered(sit):
    exercise, grades = posed(Schedule(sit().history.store), Theme.OPEN_PILE), []
    for right in (True, True, True, False, True, False, False):
        view, puzzle = exercise.view, exercise.drill.puzzle
        assert exercise.layout.cards == by_suit(view.hand, view.wild)
        exercise.request(puzzle.best.move if right else puzzle.tempting)
        assert exercise.layout.cards == by_melds(view.hand, view.wild)
        grades.append(exercise.difficulty.value)
        exercise.go_on()
        find_next(exercise)
    assert grades == ["easy"] * 2 + ["medium"] * 4 + ["easy"]


def test_progress_is_rescued_from_a_damaged_store(learnt):
    store = learnt.history.store
    before, path = progress_of(store), store.database.path
    store.close()
    path.write_bytes(bytes(100) + path.read_bytes()[100:])
    assert progress_of(store) == before
    assert "was damaged" in str(store.take_notices()[0])


def test_a_damaged_row_costs_only_itself_and_is_told_of(learnt):
    store = learnt.history.store
    before = progress_of(store)
    with closing(sqlite3.connect(store.database.path)) as connection, connection:
        connection.execute("INSERT INTO drills VALUES ('x', 'wilds', '', 'soon', '', '')")
        connection.execute("UPDATE state SET value = '[1, 2' WHERE name LIKE 'marks:%'")
    study, _ = studied(learnt)
    learnt.history.report()
    assert progress_of(store) == before and len(study.rated) == 1
    assert [str(*told) for told in learnt.listener.of("warn")] == ["Damaged drills left out: 1."]


def test_progress_waits_in_memory_while_the_store_cannot_be_written(learnt, monkeypatch):
    store = learnt.history.store

    def fail(*_, **__):
        raise StoreError("the disk is full")

    with monkeypatch.context() as broken:
        broken.setattr(store.database, "write", fail)
        store.progress.finish_lesson("wilds")
        assert store.problem and store.progress.lessons_done() == {"melds", "wilds"}
    store.close()
    with closing(Store(store.database.path)) as again:
        assert again.progress.lessons_done() == {"melds", "wilds"}


def test_clearing_the_history_takes_its_drills_and_leaves_the_lessons(learnt):
    learnt.clear_history()
    assert progress_of(learnt.history.store) == ({}, {"melds"})
    assert not learnt.history.store.progress.marks()


def test_todays_deals_depend_on_the_date_alone(sit):
    deals = daily_deals(sit().history.store, date(2027, 1, 9))
    assert [saved.number for saved in deals] == list(range(202701091, 202701096))


def test_a_daily_deal_costs_nothing_keeps_its_level_and_keeps_its_result(sit):
    table = sit(rigged(), level="beginner")
    own, store = table.saved, table.history.store
    table.resume(daily_deals(store, date.today())[1])
    table.follow_level()
    table.play(DROP)
    assert (daily_place(table.saved), table.saved.level) == (2, "strong")
    table.take_back()
    assert daily_place(table.saved) is None
    assert [bool(one.deal.outcome) for one in daily_deals(store, date.today())] == [0, 1, 0, 0, 0]
    table.new_deal()
    assert table.saved.id == own.id and table.history.today().points == 0


def test_the_expert_plays_the_same_cards_from_the_start():
    deal, _ = play_out(Deal.numbered(7), [make_player("expert"), make_player("strong")])
    assert experts_deal(played(Deal.numbered(7), "drop")) == deal


def test_a_hand_set_up_gets_advice_before_or_after_the_draw():
    assert str(weigh(set_up(HAND, "7♣", "4s", False))[0].move) == "pile"
    assert str(weigh(set_up(f"{HAND} 4S", "joker", "", False))[0].move) in (
        "discard KD",
        "discard 8D",
    )
    assert [set_up(HAND, "7C", "4S", first).drop_price for first in (True, False)] == [20, 40]


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        (("", "7C", "4S"), "not 0"),
        ((f"{HAND} 5X", "7C", "4S"), "5X"),
        ((HAND, "", "4S"), "indicator"),
        ((HAND, "7C", ""), "open card"),
        ((HAND, "7C", "4S 5S"), "open card"),
        ((HAND, "KD", "KD"), "only two of KD"),
    ],
)
def test_a_bad_hand_is_refused_by_its_cause(fields, cause):
    with pytest.raises(RummyError, match=cause):
        set_up(*fields, first_turn=False)


def test_picking_a_card_adds_it_until_the_pack_runs_out():
    (king,) = one = parse_cards("KD")
    assert picked(one, king, Counter()) == one * 2
    assert picked(one * 2, king, Counter()) == picked(one, king, Counter(one)) == ()


def test_one_bad_drop_weighs_as_one_decision():
    drop = bad_drop(loss_per_decision=30).entry()
    long = drop._replace(result="lost", turns=10, loss_per_decision=1)
    assert losses_per_decision([drop, long, long], 2) == pytest.approx([30, 50 / 21, 1])
