"""Learn, in the window."""

import json
import random
import threading
import time
from datetime import UTC, datetime
from itertools import repeat

from packs import played, rigged
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QPushButton
from studying import bad_drop, open_to

from rummy_desktop.coach.lessons import LESSONS
from rummy_desktop.coach.themes import Theme
from rummy_desktop.engine import Deal, Match, Move, parse_cards
from rummy_desktop.engine.moves import DROP, PILE, STOCK, parse_moves
from rummy_desktop.models.faults import Faults
from rummy_desktop.opponent import make_player
from rummy_desktop.play.learn import findings
from rummy_desktop.storage.rows import DrillRow
from rummy_desktop.storage.saved_deal import SavedDeal
from rummy_desktop.storage.saved_match import SavedMatch
from rummy_desktop.tools.robot import pause, wait_until
from rummy_desktop.widgets.dialogs.fault_notice import FaultNotice
from rummy_desktop.widgets.dialogs.replay import ReplayDialog

KEYS = "S O D W A U G H Left Right Up Down Space Return Tab Escape"


def keys(robot, names):
    for name in names.split():
        QTest.keyClick(robot.window.windowHandle(), getattr(Qt.Key, f"Key_{name}"))
        pause(0)


def open_learn(robot):
    robot.click(robot.window.top_bar.learn)
    home = robot.window.learn.home
    wait_until(lambda: not home.model.busy, "the history")
    pause(0)
    return home


def drill(robot):
    page = robot.window.learn.exercise
    wait_until(lambda: page.exercise.waiting, "a drill", seconds=120)
    pause(0)
    return page


def group(robot, cards):
    for card in parse_cards(cards):
        robot.click(robot.card(card))
    robot.click(robot.window.learn.exercise.buttons["group"])


def with_mistakes(robot, count):
    dropped = played(open_to(), "drop")
    robot.game.store.save(*(SavedDeal(dropped, "strong") for _ in range(count)))


def test_every_lesson_can_be_played_through_and_the_deal_is_untouched(launch):
    robot = launch(rigged(), order="suit")
    before = robot.table.saved
    robot.click(open_learn(robot).lessons[0])
    for lesson in LESSONS:
        for step in lesson.steps:
            pause(0)
            page = robot.window.learn.exercise
            assert page.task.text() == str(step.task) and not page.next.isEnabled()
            if step.meld:
                group(robot, step.meld)
            else:
                legal = page.model.view.legal_moves()
                robot.play(next(move for move in parse_moves(step.right) if move in legal))
            assert page.reply.text() == str(step.praise)
            robot.click(page.next)
    assert [one.text()[0] for one in robot.window.learn.home.lessons] == ["✓"] * len(LESSONS)
    keys(robot, "Escape")
    assert robot.window.play.isVisible() and robot.table.saved == before
    assert robot.game.settings.order == "suit"
    keys(robot, "S")
    assert robot.table.view.has_drawn


def test_a_wrong_try_is_explained_and_not_made(launch):
    robot = launch(rigged())
    robot.window.pages.show_learn().open_lesson(0)
    pause(0)
    page = robot.window.learn.exercise
    before = page.lesson.layout
    group(robot, "4H 5H 9C")
    robot.play(STOCK)
    assert page.reply.text().startswith("Not quite") and page.lesson.layout == before
    assert not robot.window.commands["arrange"].isEnabled()
    assert not robot.window.commands["hint"].isEnabled()


def test_dragging_another_meld_together_gets_a_word(launch):
    robot = launch(rigged())
    robot.window.pages.show_learn().open_lesson(2)
    pause(0)
    joker, six = (robot.card(card) for card in parse_cards("JK 6D"))
    robot.drag(joker, six.face.center())
    assert robot.window.learn.exercise.reply.text().startswith("Not quite")
    keys(robot, "Escape")
    assert robot.window.learn.home.isVisible()


def test_a_lesson_can_be_played_by_keyboard_alone(launch):
    robot = launch(rigged())
    keys(
        robot, "L Tab Return S Return Right Right Right Right Right Right Right D Return O Return W"
    )
    assert robot.game.store.progress.lessons_done() == {"turns"}
    assert not robot.table.deal.events


def test_the_arrows_cross_from_the_lessons_to_the_drills_and_back(launch):
    robot = launch(rigged())
    home = open_learn(robot)
    keys(robot, "Down Right")
    assert home.themes[Theme.PURE_SEQUENCE].hasFocus()
    keys(robot, "Down Left")
    assert home.lessons[2].hasFocus()


def test_the_title_names_the_deal_only_while_it_is_on_the_table(launch):
    robot = launch(Deal.numbered(7))
    title = robot.window.windowTitle()
    open_learn(robot)
    assert robot.window.windowTitle() == "Indian Rummy · Learn" != title
    keys(robot, "Escape")
    assert robot.window.windowTitle() == title


def test_commands_about_the_deal_wait_while_learn_hides_it(launch):
    robot = launch(Deal.numbered(7))
    robot.finish_deal(make_player("strong"))
    commands = [robot.window.commands[name] for name in ("save", "copy_number", "replay", "review")]
    robot.window.pages.show_learn()
    assert not any(command.isEnabled() for command in commands)
    robot.window.pages.show_table()
    assert all(command.isEnabled() for command in commands)


def test_the_piles_are_lit_only_when_a_lesson_wants_a_draw(launch):
    robot, brightness = launch(rigged()), []
    for lesson in (0, 1):  # a group, then a draw
        robot.window.pages.show_learn().open_lesson(lesson)
        pause(0)
        table = robot.window.learn.exercise.table
        picture, stock = table.grab().toImage(), table.places.stock
        edge = (picture.pixelColor(stock.left() - out, stock.center().y()) for out in range(4, 14))
        brightness.append(max(colour.red() for colour in edge))
    assert 2 * brightness[0] < brightness[1]


def test_the_introduction_offers_the_lessons_once(launch):
    robot = launch(introduced=False)
    intro = robot.window.play.intro
    while not intro.lessons.isVisible():
        intro.next.click()
    intro.lessons.click()
    assert robot.window.learn.exercise.lesson.lesson is LESSONS[0]
    assert robot.game.settings.introduced


def test_a_drill_hides_its_answer_and_then_gives_the_reason(launch):
    robot = launch(rigged(open_card="2H"))
    with_mistakes(robot, 5)
    home = open_learn(robot)
    assert home.mistakes.text() == "Your mistakes: 1" and "Dropping" in home.rating.cost.text()
    robot.click(home.rating.practise)
    page = drill(robot)
    assert page.model.view == open_to().view(0) and "your own" in page.source.text()
    assert page.model.advised is None and not page.advice.isVisible()
    robot.play(DROP)
    assert (page.model.advised, page.model.played) == (PILE, DROP)
    assert page.advice.isVisible() and "worth playing" in page.advice.sentence.text()
    assert not robot.table.deal.events
    keys(robot, "Space Space")
    assert drill(robot).exercise.drill.fresh and not page.advice.isVisible()


def test_nothing_can_be_drawn_while_a_position_is_being_found(launch, monkeypatch):
    monkeypatch.setattr(
        "rummy_desktop.play.learn.drill_exercise.fresh", lambda *_, **__: repeat(None)
    )
    robot = launch(rigged())
    robot.click(open_learn(robot).mistakes)
    pause(0)
    table = robot.shown_table
    robot.drag(table.piles.stock, table.places.hand.center())
    assert table.note.isVisible() and table.prompt == "Finding a position…"


def test_any_move_within_the_error_is_right(launch, monkeypatch):
    rng = random.Random(0)
    monkeypatch.setattr("rummy_desktop.play.learn.drill_exercise.Random", lambda: rng)
    robot = launch(rigged())
    robot.click(open_learn(robot).themes[Theme.MELDS])
    page = drill(robot)
    while len(page.exercise.drill.puzzle.right) == 1:
        robot.play(page.exercise.drill.puzzle.best.move)
        robot.click(page.next)
        drill(robot)
    puzzle = page.exercise.drill.puzzle
    robot.play(next(move for move in puzzle.right if move != puzzle.best.move))
    assert all(page.exercise.results) and page.table.prompt == "Right!"
    assert not robot.game.store.progress.drills()


def test_a_damaged_drill_is_told_of_and_the_next_comes(launch):
    robot = launch(rigged())
    with_mistakes(robot, 1)
    (row,) = open_learn(robot).model.study.schedule.due()
    robot.window.pages.show_table()
    robot.game.store.progress.keep_drill(row._replace(position="{"))
    robot.click(open_learn(robot).themes[Theme.DROPPING])
    assert drill(robot).exercise.drill.fresh and "Damaged drills" in robot.question().text()
    assert not robot.game.store.progress.drills()


def test_a_wrong_show_in_the_history_is_reviewed_and_gives_no_drill(launch):
    robot = launch(rigged())
    match = played(Match.numbered(2, "points", 2, wrong_show=True), "stock", "declare 10D")
    robot.game.store.save(saved := SavedMatch(match, ("casual",), practice=True))
    home = open_learn(robot)
    assert saved.id in robot.game.store.progress.marks() and not home.status.text()


def test_a_fault_in_one_deal_is_logged_and_the_rest_are_reviewed(launch, folders, monkeypatch):
    robot, real = launch(rigged()), findings.decisions_in
    with_mistakes(robot, 5)
    robot.game.store.save(odd := bad_drop("8S"))
    monkeypatch.setattr(findings, "decisions_in", lambda s: 1 / 0 if s.id == odd.id else real(s))
    with Faults(folders.log) as faults:
        FaultNotice(faults, robot.window)
        home = open_learn(robot)
    assert home.status.text() == "Deals that could not be reviewed: 1." and not robot.question()
    assert home.rating.scale.rating.deals == 5
    assert odd.id in folders.log.read_text() and "ZeroDivisionError" in folders.log.read_text()


def test_the_count_of_drills_follows_the_clock(launch):
    robot = launch(rigged())
    schedule = json.dumps({"last_review": datetime.now(UTC).isoformat()})
    row = DrillRow("a", "wilds", "{}", time.time() + 3600, schedule, "0")
    robot.game.store.progress.keep_drill(row)
    home = open_learn(robot)
    home.model.study.schedule.rows["a"] = row._replace(due=time.time() + 0.5)
    home.model.follow_drills()
    assert home.mistakes.text() == "A mix of all"
    wait_until(lambda: home.mistakes.text() == "Your mistakes: 1", "the drill to come due")


def test_a_held_enter_answers_once_and_leaves_the_verdict_up(launch):
    robot = launch(rigged(open_card="2H"))
    with_mistakes(robot, 1)
    robot.click(open_learn(robot).mistakes)
    page = drill(robot)
    keys(robot, "Up Right Return")
    for _ in range(5):
        again = QEvent.Type.KeyPress, Qt.Key.Key_Return, Qt.KeyboardModifier.NoModifier, "", True
        QApplication.sendEvent(robot.window.windowHandle(), QKeyEvent(*again))
        pause(0)
    assert page.exercise.results == [True] and page.verdict.isVisible()
    keys(robot, "Return")
    assert not page.verdict.isVisible()


def test_the_history_and_learn_show_before_the_store_has_been_read(launch, monkeypatch):
    robot, threads = launch(played(rigged(), "drop")), []
    entries = robot.game.store.entries

    def noted():
        threads.append(threading.current_thread())
        return entries()

    monkeypatch.setattr(robot.game.store, "entries", noted)
    dialog = robot.window.dialogs.show_history()
    assert dialog.isVisible() and not dialog.model.rowCount()
    wait_until(dialog.model.rowCount, "the history")
    dialog.reject()
    assert open_learn(robot).model.study.rated
    assert len(threads) == 2 and threading.main_thread() not in threads


def test_a_match_on_the_table_offers_no_scoreboard_in_learn(launch):
    robot = launch()
    robot.table.resume(SavedMatch(Match.numbered(7, "pool-101"), ("casual",)))
    assert robot.window.commands["scoreboard"].isVisible()
    open_learn(robot)
    assert not robot.window.commands["scoreboard"].isVisible()


def test_the_experts_result_shows_only_for_a_finished_deal(launch):
    robot = launch(rigged())
    robot.click(open_learn(robot).daily.buttons[2])
    robot.table.mark_coached()
    assert robot.window.learn is None and "Today's deal 3" in robot.shown_table.computer.score
    robot.play(DROP)
    robot.answer()
    wait_until(lambda: robot.window.play.result, "the result")
    robot.window.play.result.again.click()
    wait_until(lambda: robot.window.review.model.review, "the comparison")
    robot.window.review.back.click()
    daily = robot.window.learn.home.daily
    wait_until(lambda: not robot.window.pages.learn.home.busy, "the expert")
    assert [cell.text() for cell in daily.yours] == ["–", "–", "−20*", "–", "–"]
    assert [cell.text() != "–" for cell in daily.experts] == [0, 0, 1, 0, 0]
    assert daily.totals[0].text() == "−20" and "With help" in daily.about.text()
    experts = daily.experts[2].text()
    daily.experts[2].click()
    robot.window.findChild(ReplayDialog).reject()
    daily.yours[2].click()
    wait_until(lambda: robot.window.review.model.review, "the review")
    assert robot.window.review.model.comparing
    wait_until(robot.window.review.experts.isVisible, "the expert's result")
    assert robot.window.review.experts.text().endswith(experts)
    robot.window.review.back.click()
    wait_until(lambda: not robot.window.learn.home.model.busy, "Learn")
    robot.window.learn.home.daily.leave.click()
    assert robot.table.deal == rigged() and robot.window.play.isVisible()


def test_a_hand_can_be_typed_and_picked(launch):
    robot = launch(rigged())
    robot.click(open_learn(robot).set_up)
    form = robot.window.learn.form
    QTest.keyClicks(QApplication.focusWidget(), "4h5h6h 9s 9d 9c jc qc kc 2s 3s 8d <b>")
    keys(robot, "Return")
    assert "'b'" in form.status.text() and form.hand.text().endswith("<b>")
    keys(robot, "Backspace Backspace Backspace")
    for card in parse_cards("KD 7D"):
        robot.click(form.picker.picks[card])
    robot.click(form.undo)
    for card in parse_cards("7C 4S"):
        robot.click(form.picker.picks[card])
    assert form.indicator.text() == "7♣"
    robot.click(form.advise)
    page = robot.window.learn.exercise
    wait_until(lambda: page.model.advised, "the coach")
    assert page.model.advised == PILE
    assert parse_cards("4H 5H 6H") in page.table.hand.shown.cards
    robot.click(page.change)
    form = robot.window.learn.form
    assert form.isVisible() and form.open_card.text() == "4♠"


def test_after_a_complaint_the_next_pick_fills_what_is_missing(launch):
    robot = launch(rigged())
    robot.click(open_learn(robot).set_up)
    form = robot.window.learn.form
    form.hand.setText("4h5h6h 9s 9d 9c jc qc kc 2s 3s 8d kd")
    robot.click(form.advise)
    assert "indicator" in form.status.text()
    robot.click(form.picker.picks[parse_cards("7C")[0]])
    assert form.indicator.text() == "7♣" and not form.drawn.isChecked()


def test_the_front_page_follows_a_cleared_history(launch):
    robot = launch(rigged())
    with_mistakes(robot, 5)
    home = open_learn(robot)
    assert home.model.due() and home.rating.scale.rating
    robot.table.clear_history()
    wait_until(lambda: home.model.study, "the history")
    assert not (home.model.due() or home.rating.scale.rating)


def test_the_computer_waits_while_the_player_learns(launch):
    robot = launch(played(rigged(stock="KS"), "stock"))
    robot.table.play(Move.parse("discard KS"))
    robot.window.pages.show_learn()
    pause(300)
    assert len(robot.table.deal.events) == 2
    robot.window.pages.show_table()
    robot.settle()
    assert robot.table.view.to_move


def test_random_clicks_and_keys_in_learn_never_touch_the_deal(launch):
    robot, rng = launch(rigged(), speed="fast"), random.Random(2)
    with_mistakes(robot, 1)
    before, window, pages = robot.table.saved, robot.window, set()

    def spot():
        buttons = [one for one in window.learn.findChildren(QPushButton) if one.isVisible()]
        anywhere = QPoint(rng.randrange(window.width()), rng.randrange(60, window.height()))
        return rng.choice([anywhere, anywhere, robot.grip(rng.choice(buttons))])

    for _ in range(500):
        if not window.learn:
            window.pages.show_learn()
            for one in window.learn.home.daily.buttons:
                one.setEnabled(False)
        if rng.random() < 0.5:
            keys(robot, rng.choice(KEYS.split()))
        else:
            start, end = spot(), spot()
            robot.press(start)
            robot.release(rng.choice([start, end]))
        pause(rng.choice([0, 5]))
        pages.add(type(window.learn and window.learn.exercise).__name__)
    assert robot.table.saved == before and {"LessonPage", "DrillPage"} <= pages
