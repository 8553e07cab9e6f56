"""Learn, in the window."""

import random
from itertools import repeat

from packs import played, rigged
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QPushButton

from rummy_desktop.coach.lesson import parse_moves
from rummy_desktop.coach.lessons import LESSONS
from rummy_desktop.coach.themes import Theme
from rummy_desktop.engine import Deal, Move, parse_cards
from rummy_desktop.engine.moves import DROP, PILE, STOCK
from rummy_desktop.opponent import make_player
from rummy_desktop.storage.saved_deal import SavedDeal
from rummy_desktop.tools.robot import pause, wait_until

KEYS = "S O D W A U G H Left Right Up Down Space Return Tab Escape"


def keys(robot, names):
    for name in names.split():
        QTest.keyClick(robot.window.windowHandle(), getattr(Qt.Key, f"Key_{name}"))
        pause(0)


def open_learn(robot):
    robot.click(robot.window.learn_button)
    home = robot.window.learn.home
    wait_until(lambda: not (home.worker.busy or home.daily.worker.busy), "the history")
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
    dropped = played(rigged(), "drop")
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
    robot.window.show_learn().open_lesson(0)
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
    robot.window.show_learn().open_lesson(2)
    pause(0)
    joker, six = (robot.card(card) for card in parse_cards("JK 6D"))
    robot.drag(joker, six.face.center())
    assert robot.window.learn.exercise.reply.text().startswith("Not quite")
    keys(robot, "Escape")
    assert robot.window.learn.home.isVisible()


def test_a_lesson_can_be_played_by_keyboard_alone(launch):
    robot = launch(rigged())
    keys(robot, "L Tab Return S Return Left D Return O Return W")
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
    robot.window.show_learn()
    assert not any(command.isEnabled() for command in commands)
    robot.window.show_table()
    assert all(command.isEnabled() for command in commands)


def test_a_lesson_stays_open_in_another_language(launch):
    robot = launch(rigged())
    robot.window.show_learn().open_lesson(3)
    english = robot.window.learn.exercise.task.text()
    robot.window.commands["language=zh_CN"].trigger()
    pause(0)
    page = robot.window.learn.exercise
    assert page.lesson.lesson is LESSONS[3] and page.task.text() not in ("", english)


def test_the_piles_are_lit_only_when_a_lesson_wants_a_draw(launch):
    robot, brightness = launch(rigged()), []
    for lesson in (0, 1):  # a group, then a draw
        robot.window.show_learn().open_lesson(lesson)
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
    assert page.model.view == rigged().view(0) and "your own" in page.source.text()
    assert page.model.advised is None and not page.advice.isVisible()
    robot.play(DROP)
    assert (page.model.advised, page.model.played) == (STOCK, DROP)
    assert page.advice.isVisible() and "wins about" in page.advice.sentence.text()
    assert not robot.table.deal.events
    keys(robot, "Space Space")
    assert drill(robot).exercise.drill.fresh and not page.advice.isVisible()


def test_nothing_can_be_drawn_while_a_position_is_being_found(launch, monkeypatch):
    monkeypatch.setattr("rummy_desktop.widgets.learn.drill_page.fresh", lambda *_: repeat(None))
    robot = launch(rigged())
    robot.click(open_learn(robot).mistakes)
    pause(0)
    table = robot.shown_table
    robot.drag(table.piles.stock, table.places.hand.center())
    assert table.note.isVisible() and table.prompt == "Finding a position…"


def test_any_move_within_the_error_is_right(launch, monkeypatch):
    monkeypatch.setattr("rummy_desktop.widgets.learn.drill_page.Random", lambda: random.Random(0))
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
    (row,) = open_learn(robot).drills.due()
    robot.game.store.progress.keep_drill(row._replace(position="{"))
    robot.click(open_learn(robot).themes[Theme.DROPPING])
    assert drill(robot).exercise.drill.fresh and "Damaged drills" in robot.question().text()
    assert not robot.game.store.progress.drills()


def test_the_experts_result_shows_only_for_a_finished_deal(launch):
    robot = launch(rigged())
    robot.click(open_learn(robot).daily.buttons[2])
    assert robot.window.learn is None and "Today's deal 3" in robot.shown_table.computer.score
    robot.play(DROP)
    robot.answer()
    wait_until(lambda: robot.window.play.result, "the result")
    robot.window.play.result.again.click()
    daily = robot.window.learn.home.daily
    wait_until(lambda: not daily.worker.busy, "the expert")
    assert [cell.text() for cell in daily.yours] == ["–", "–", "−20", "–", "–", "−20"]
    assert [cell.text() != "–" for cell in daily.experts] == [0, 0, 1, 0, 0, 1]
    daily.leave.click()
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
    assert form.isVisible() and form.open_card.text() == "4♠"


def test_the_front_page_follows_a_cleared_history(launch):
    robot = launch(rigged())
    with_mistakes(robot, 5)
    home = open_learn(robot)
    assert home.drills.rows and home.rating.scale.rating
    robot.game.clear_history()
    assert not (home.drills.rows or home.rating.scale.rating)


def test_the_computer_waits_while_the_player_learns(launch):
    robot = launch(played(rigged(stock="KS"), "stock"))
    robot.table.play(Move.parse("discard KS"))
    robot.window.show_learn()
    pause(300)
    assert len(robot.table.deal.events) == 2
    robot.window.show_table()
    robot.settle()
    assert robot.table.view.to_move


def test_learn_stays_open_in_another_language(launch):
    robot = launch(rigged())
    robot.window.show_learn().open_lesson(2)
    robot.window.commands["language=zh_CN"].trigger()
    pause(20)
    assert robot.window.learn.home.back.text() == "返回游戏"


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
            window.show_learn()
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
