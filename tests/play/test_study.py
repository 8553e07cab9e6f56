"""Which deals are reviewed, what the rating is over, and the order of the drills."""

import json
import time
from dataclasses import replace

import pytest
from packs import FAR, HOPELESS, played, rigged, run_down
from studying import bad_drop, find_next, finish, open_to, posed, studied

from rummy_desktop.coach.rating import COACH_VERSION, MOST_DEALS, Marks
from rummy_desktop.coach.themes import Theme
from rummy_desktop.engine import Match
from rummy_desktop.engine.moves import DROP, PILE, STOCK
from rummy_desktop.opponent import make_player
from rummy_desktop.play.learn.drills import reopened
from rummy_desktop.play.learn.schedule import MISS_RETURNS, Schedule
from rummy_desktop.play.learn.study import ENOUGH_DRILLS, FEW_DRILLS, Findings, Study
from rummy_desktop.play.reviewing import graded_losses
from rummy_desktop.storage.rows import DrillRow
from rummy_desktop.storage.saved_deal import SavedDeal
from rummy_desktop.storage.saved_match import SavedMatch
from rummy_desktop.storage.statistics import graded_decisions, level_records

YEAR = 365 * 24 * 3600
SLIPPED = played(rigged(stock="KS"), "stock", "discard 5H", "stock", "discard KH")


def give_up(table):
    id = table.saved.id
    table.new_deal()
    return table.history.store.load(id)


@pytest.mark.parametrize("help", ["hint", "take_back"])
def test_a_slip_stays_in_the_rating_whatever_help_follows(sit, help):
    table = sit(SLIPPED)
    getattr(table.guard, help)()
    table.guard.hint()
    helped = give_up(table)
    table.history.store.save(alone := SavedDeal(SLIPPED, "strong", given_up=True))
    first, second = studied(table)[0].rated
    assert helped.coached and first == second and first.lost > 14
    assert list(graded_losses(helped)) == list(graded_losses(alone))
    graded = replace(helped, loss_per_decision=7).entry()
    assert graded_decisions(graded) == 2 and level_records([graded])[""].losses.values == [7]


def test_decisions_after_the_first_help_are_not_rated(sit):
    table = sit(open_to())
    table.guard.hint()
    table.play(STOCK)
    give_up(table)
    study, drills = studied(table)
    assert not study.rated and len(drills.rows) == 1


def stored_marks(store, entry, lost):
    store.progress.keep_marks(
        entry.id, json.dumps([COACH_VERSION, entry.played, [[1, lost, {}]], True]), []
    )


def test_the_rating_is_over_the_latest_deals(sit):
    store = sit().history.store
    store.save(*(deals := [bad_drop(played=1e9 + at) for at in range(MOST_DEALS + 20)]))
    for at, saved in enumerate(deals):
        stored_marks(store, saved, lost=9 if at < 20 else 1)
    rating = Study(store).rating()
    assert (rating.deals, rating.loss) == (MOST_DEALS, 1)


def test_marks_from_before_a_deal_went_on_are_worked_out_again(sit):
    table = sit()
    table.history.store.save(saved := bad_drop(played=2e9))
    stored_marks(table.history.store, replace(saved, played=1e9), lost=0)
    (marks,) = studied(table)[0].rated
    assert marks.lost > 14


def test_an_unfinished_match_gives_no_drill_until_it_is_over(sit):
    table = sit()
    match = next(m for n in range(99) if (m := Match.numbered(n, "deals-6", 2)).deal.turn == 0)
    saved = SavedMatch(match, ("strong",))
    while not (saved.deal.outcome and saved.deal_count == 5):
        saved = saved.dealt_again() if saved.deal.outcome else saved
        player = make_player("strong" if saved.deal.turn else "beginner")
        saved = saved.after(player.choose(saved.view(saved.deal.turn)))
    table.history.store.save(saved)
    assert not studied(table)[1].rows
    table.history.store.save(replace(saved, given_up=True))
    assert studied(table)[1].rows


def test_staying_in_a_hopeless_hand_is_one_drill(sit):
    table = sit()
    deal = run_down(rigged(HOPELESS, FAR.replace("AS", "JC"), open_card="2H"), 66)
    table.history.store.save(SavedDeal(deal, "expert", given_up=True))
    drills = map(reopened, studied(table)[1].rows.values())
    assert [one.puzzle.best.move for one in drills].count(DROP) == 1


def ready_drills(count, first=0):
    return [DrillRow(f"{at}", "wilds", "{}", 1e9) for at in range(first, first + count)]


def test_only_what_the_rating_needs_is_reviewed_while_enough_drills_are_ready(sit):
    store = sit().history.store
    store.save(*(bad_drop(played=1e9 + at) for at in range(3 * MOST_DEALS)))
    study, tasks = Study(store), []

    def review():
        """Each deal that is searched gives two drills."""
        tasks.clear()
        while task := study.next_task():
            drills = ready_drills(2, len(study.schedule.rows)) if task.find_drills else []
            study.keep(task, Findings([Marks(1, 1, {})], drills))
            tasks.append(task)
        return len(tasks), sum(task.find_drills for task in tasks)

    assert review() == (MOST_DEALS, ENOUGH_DRILLS // 2)
    assert [task.entry.played - 1e9 for task in tasks] == list(range(299, 199, -1))
    for row in study.schedule.due()[FEW_DRILLS:]:
        study.schedule.answer(row, right=True)
    study = Study(store)
    assert review() == (0, 0)
    study.schedule.answer(study.schedule.due()[0], right=True)
    assert review() == (8, 8) and tasks[0].entry.played - 1e9 == 289


def test_a_deal_that_cannot_be_reviewed_makes_room_for_another(sit):
    store = sit().history.store
    store.save(bad_drop(played=1e9), bad_drop(played=2e9))
    study = Study(store)
    study.pass_over(study.next_task())
    assert [task.entry.played for task in finish(study, store)] == [1e9] and len(study.rated) == 1


def test_repeats_come_first_by_how_overdue_they_are_and_then_the_latest_mistakes(sit):
    store, now = sit().history.store, time.time()
    schedule = json.dumps({"last_review": "2001-01-01T00:00:00+00:00"})
    ages = {"old": 90, "new": 20, "repeat": 10, "overdue repeat": 50, "later repeat": -50}
    for name, age in ages.items():
        answered = (schedule, "0") if "repeat" in name else ()
        store.progress.keep_drill(DrillRow(name, "wilds", "{}", now - age, *answered))
    drills = Schedule(store)
    assert [row.id for row in drills.due()] == ["overdue repeat", "repeat", "new", "old"]
    assert drills.next_due() == now + 50


@pytest.mark.parametrize("answered", [False, True])
def test_a_drill_from_when_the_clock_was_a_year_ahead_is_due_now(sit, monkeypatch, answered):
    table, now = sit(), time.time()
    with monkeypatch.context() as wrong:
        wrong.setattr(time, "time", lambda: now + YEAR)
        table.history.store.save(bad_drop(played=now + YEAR))
        _, drills = studied(table)
        if answered:
            posed(drills).request(DROP)
    drills = Schedule(table.history.store)
    (row,) = drills.due()
    posed(drills).request(DROP)
    assert drills.rows[row.id].due - time.time() == pytest.approx(MISS_RETURNS.seconds, abs=60)


def test_the_next_drill_is_found_behind_the_verdict_and_shown_only_when_asked_for(sit):
    table = sit()
    table.history.store.save(bad_drop("8S", played=1e9), bad_drop("QH", played=1.1e9))
    exercise = posed(studied(table)[1], Theme.DROPPING)
    assert str(exercise.view.pile[-1]) == "QH" and not exercise.needs_drill
    assert list(map(str, exercise.notes)) == ["From your own play", "Easy", "Turn 1"]
    assert (exercise.advice, exercise.verdict, exercise.can_go_on) == (None, None, False)
    exercise.request(PILE)
    find_next(exercise)
    assert str(exercise.view.pile[-1]) == "QH" and str(exercise.caption) == "Right!"
    assert "The tempting move was “Drop for 20”" in str(exercise.verdict)
    assert (exercise.advice.played, exercise.advice.rival) == (PILE, DROP)
    exercise.go_on()
    assert str(exercise.view.pile[-1]) == "8S" and exercise.advice is None
    exercise.request(DROP)
    exercise.go_on()
    assert str(exercise.caption) == "Finding a position…" and exercise.results == [True, False]
    assert find_next(exercise).drill.fresh


def test_a_drill_from_a_history_that_was_cleared_meanwhile_is_not_stored_again(sit):
    table = sit()
    table.history.store.save(bad_drop())
    exercise = posed(studied(table)[1])
    table.clear_history()
    exercise.follow(Schedule(table.history.store))
    exercise.request(DROP)
    assert exercise.results == [False] and not table.history.store.progress.drills()
