"""One run of the real program under random input: monkey.py FOLDER SEED ACTIONS.

It ends by quitting in some way, with input still coming, and prints a count of what it met.
"""

import json
import os
import random
import signal
import sys
from collections import Counter
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QEvent, QPoint, QTimer
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QFileDialog, QTabBar
from records import KINDS, odd_move, odd_record

from rummy_desktop import app
from rummy_desktop.engine import Seat
from rummy_desktop.engine.cards import FACES
from rummy_desktop.engine.events import Happened
from rummy_desktop.engine.formats import FORMATS
from rummy_desktop.models import game as game_model
from rummy_desktop.opponent import make_player
from rummy_desktop.play import matches, opponents
from rummy_desktop.play import table as play_table
from rummy_desktop.play.learn.own_hand import set_up
from rummy_desktop.storage.files import write_deal
from rummy_desktop.storage.store import Store
from rummy_desktop.storage.transfer import export_history, import_history
from rummy_desktop.tools.robot import Robot, pause
from rummy_desktop.widgets.main_window import MainWindow
from rummy_desktop.widgets.start import application
from rummy_desktop.widgets.table.card import CardWidget

KEYS = (
    "S O D D W A U R G H H N K L L Left Right Right Up Down Space Return Return Escape Tab"
    " Shift+Left Shift+Right Ctrl+N Ctrl+B Ctrl+R Ctrl+D Ctrl+Z Ctrl+T"
)
SETTINGS = (
    "four_colour auto_arrange tutor high_contrast language=en language=zh_CN language=zh_CN"
    " speed=off speed=fast speed=fast level=casual level=expert"
)
CHECKED_AT_REST = 100  # once in so many actions


class Monkey:
    def __init__(self, window, folder, rng, actions):
        self.window, self.game, self.robot = window, window.game, Robot(window)
        self.folder, self.rng, self.left = folder, rng, actions
        self.met, self.results = Counter(), {}
        self.game.model.happened.connect(self.note_event)
        self.game.history_changed.connect(self.check_results)
        self.acts = {
            self.click: 22,
            self.drag: 14,
            self.key: 24,
            self.button: 10,
            self.move: 16,
            lambda: self.drag(let_go=False): 2,
            lambda: self.robot.release(self.spot()): 1,
            lambda: window.resize(rng.randrange(834, 1500), rng.randrange(410, 900)): 1,
            self.command: 2.5,
            self.setting: 1.2,
            self.match: 0.8,
            self.exercise: 1.5,
            self.file: 0.8,
            self.history_file: 0.5,
        }
        # Each launch does these, which chance alone could miss in a short run.
        self.owed = [self.other_language, self.history_file, self.file, window.dialogs.show_history]

    def note_event(self, event, _):
        self.met["moves"] += 1
        self.met["wrong shows"] += event.kind is Happened.SHOWED_WRONG

    def step(self):
        try:
            if self.left:
                self.act()
        except Exception:
            self.left = 0
            raise
        finally:
            wait = self.rng.choice([0, 0, 0, 5])
            QTimer.singleShot(wait, self.step if self.left else self.quit)

    def act(self):
        self.left -= 1
        self.met["actions"] += 1
        if dialog := QApplication.activeModalWidget():
            self.answer(dialog)
        elif self.window.play.question and self.rng.random() < 0.6:
            self.rng.choice(self.window.play.question.buttons()).click()
        elif self.owed and self.left % CHECKED_AT_REST < len(self.owed):
            self.owed.pop()()
        else:
            self.rng.choices(list(self.acts), list(self.acts.values()))[0]()
        learn, pages = self.window.pages.learn, self.window.pages
        self.met[learn.page.name if learn else "review" if pages.review else "table"] += 1
        self.met[self.window.language] += 1
        self.met["in matches"] += self.game.table.saved.match is not None
        self.check()
        if self.left % CHECKED_AT_REST == 0:
            self.check_results()
            self.check_at_rest()

    # Input

    def spot(self):
        table, rng = self.robot.shown_table, self.rng
        cards = [rng.choice(table.hand.in_order() or [table])] * 3
        parts = [
            *cards,
            table.piles.stock,
            table.piles.pile,
            rng.choice(table.hand.labels or cards),
        ]
        anywhere = QPoint(
            rng.randrange(self.window.width()), rng.randrange(40, self.window.height())
        )
        return rng.choice([*map(self.robot.grip, parts), anywhere])

    def click(self):
        self.robot.press(point := self.spot())
        self.robot.release(point)

    def drag(self, let_go=True):
        self.robot.press(self.spot())
        self.robot.move(self.spot())
        self.robot.move(end := self.spot())
        if let_go:
            self.robot.release(end)

    def key(self, name=None, window=None):
        keys = QKeySequence(name or self.rng.choice(KEYS.split()))[0]
        handle = (window or self.window).windowHandle()
        QTest.keyClick(handle, keys.key(), keys.keyboardModifiers())

    def buttons(self, parent):
        buttons = parent.findChildren(QAbstractButton)
        return [one for one in buttons if one.isVisible() and not isinstance(one, CardWidget)]

    def button(self):
        self.robot.click(self.rng.choice(self.buttons(self.window)))

    def answer(self, dialog):
        self.met[type(dialog).__name__] += 1
        choice, tabs = self.rng.random(), dialog.findChild(QTabBar)
        if isinstance(dialog, QFileDialog) or choice < 0.25:  # it must not touch other files
            dialog.reject()
        elif choice < 0.3:
            self.history_file()  # as if it were double-clicked
        elif choice < 0.45 and tabs:
            tabs.setCurrentIndex(self.rng.randrange(tabs.count()))
        elif choice < 0.65:
            self.key(window=dialog)
        else:
            self.rng.choice(self.buttons(dialog)).click()

    def move(self):
        learn, table = self.window.pages.learn, self.game.table
        exercise = learn and (learn.lesson or learn.drills)
        view = exercise.view if exercise else table.view
        if exercise and exercise.can_go_on:
            learn.go_on()
        elif view.to_move and (exercise or self.window.play.isVisible()):
            odd = self.rng.random() < (0.5 if view.rules.wrong_show else 0.15)
            move = odd_move(view, self.rng) if odd else make_player("mindist").choose(view)
            (exercise.request if exercise else table.play)(move)
        else:
            self.window.commands[
                self.rng.choice(["next", "skip", "rematch", "rejoin", "standings"])
            ].trigger()

    def command(self):
        names = [name for name in self.window.commands if name not in ("quit", "mute")]
        self.window.commands[self.rng.choice([one for one in names if "=" not in one])].trigger()

    def setting(self):
        self.window.commands[self.rng.choice(SETTINGS.split())].trigger()

    def other_language(self):
        other = "zh_CN" if self.window.language == "en" else "en"
        self.window.commands[f"language={other}"].trigger()

    def match(self):
        rng = self.rng
        table = rng.choice(list(FORMATS)), rng.randint(2, 6), "casual", rng.random() < 0.5
        self.game.matches.start(matches.MatchChoice(*table, rng.choice([None, None, 7])))

    def exercise(self):
        learn, cards = self.window.pages.show_learn(), list(map(str, self.rng.sample(FACES, 16)))
        hand = set_up(" ".join(cards[: self.rng.choice([13, 14])]), *cards[-2:], False)
        self.rng.choice(
            [
                lambda: learn.open_lesson(self.rng.randrange(8)),
                lambda: learn.open_drills(None),
                lambda: learn.open_hand(hand),
                self.window.pages.show_table,
            ]
        )()

    def file(self):
        path = self.folder / f"{self.rng.randrange(4)}.rummy"
        if self.rng.random() < 0.3:
            self.window.files.save(path)
            return
        if self.rng.random() < 0.5:
            write_deal(path, odd_record(self.rng.choice(KINDS), self.rng, moves=40))
        self.met["files"] += 1
        self.window.come_forward(str(path))

    def history_file(self):
        """Another computer takes the history, plays on in whatever waits, and sends it back."""
        path = self.folder / "all.rummy-history"
        if self.rng.random() < 0.6 or not path.exists():
            export_history(self.game.store, path)
            with closing(Store(self.folder / "elsewhere" / "store")) as store:
                import_history(store, path)
                saved = self.game.table.history.waiting_match() or self.game.table.saved
                for _ in range(self.rng.choice([0, 3, 200])):
                    if not saved.deal.outcome:
                        view = saved.view(saved.deal.turn)
                        saved = saved.after(make_player("mindist").choose(view))
                store.save(replace(saved, given_up=not saved.finished and self.rng.random() < 0.2))
                export_history(store, path)
        self.met["imports"] += 1
        self.window.come_forward(str(path))

    def quit(self):
        print(json.dumps(self.met), flush=True)
        self.key("L")
        way = self.rng.choice(["key", "close", "signal"])
        if way == "signal" and os.name == "posix":
            for _ in range(3):
                os.kill(os.getpid(), signal.SIGTERM)
            QApplication.processEvents()
        elif way == "close" or QApplication.activeModalWidget():
            self.window.quit_now()
        else:
            self.window.commands["quit"].trigger()
        stored = self.game.store.database.path.read_bytes()
        for name in ("L", "H", "S", "Ctrl+N", "Ctrl+T"):
            self.key(name)
        self.window.come_forward(str(self.folder / "0.rummy"))
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        assert not any(one.isVisible() for one in QApplication.topLevelWidgets())
        assert self.game.store.database.path.read_bytes() == stored

    # What must always hold

    def check(self):
        game, table = self.game, self.window.play.table
        deal, hand = game.table.deal, game.table.layout
        cards = [*sum(deal.hands, ()), *deal.stock, *deal.pile, deal.indicator]
        assert Counter(cards) == Counter(FACES * 2)
        assert game.store.problem is None
        if game.table.skipping:
            return
        assert game.model.view == game.table.saved.view(Seat.PERSON)
        assert sorted(held.card for held in hand.held) == sorted(deal.hands[0])
        assert all(hand.groups) and game.table.saved.groups == hand.cards
        assert [card.card for card in table.hand.in_order()] == [held.card for held in hand.held]
        assert [card.isChecked() for card in table.hand.in_order()] == [
            held in game.model.selected() for held in hand.held
        ]
        shown = sum(not card.isHidden() for card in table.findChildren(CardWidget))
        theirs = (not table.seats.drawn.isHidden()) if table.places.club else len(deal.hands[1])
        assert shown == len(hand.held) + theirs + 1 + bool(deal.stock) + bool(deal.pile)
        assert not deal.pile or table.piles.pile.card == deal.pile[-1]
        if self.window.play.isVisible():
            assert self.window.commands["hint"].isEnabled() == game.table.view.to_move
            waits = game.question or game.computer.thinking
            assert waits or not game.table.computers_view, "the computer is stuck"

    def check_results(self):
        """A result that counts never changes, though the history may be cleared."""
        entries = *self.game.store.entries(), *self.game.store.matches()
        for entry in entries:
            assert self.results.get(entry.id, entry.result) == entry.result, entry
        self.results = {one.id: one.result for one in entries if one.result != "unfinished"}

    def check_at_rest(self):
        robot, model = self.robot, self.game.model
        pause(0)  # for a change of language to replace the widgets
        if not self.window.play.isVisible() or QApplication.activeModalWidget():
            return
        robot.release(QPoint())
        robot.settle()
        table, layout = self.window.play.table, robot.table.layout
        homes = table.places.hand_cards([len(group) for group in layout.groups])
        for held, home in zip(layout.held, (box for row in homes for box in row), strict=True):
            lift = table.places.lift if held in model.selected() else 0
            assert table.hand.widgets[held].face == home.translated(0, -lift)
        piles = table.piles.stock.face, table.piles.pile.face
        assert piles == (table.places.stock, table.places.pile)


def main(folder, seed, actions):
    rng = random.Random(seed)
    play_table.random_number = matches.random_number = lambda: rng.randrange(10**9)
    game_model.COMPUTER_PAUSE_MS = opponents.FIRST_MOVE_MS = 40

    def begin():
        (window,) = [one for one in QApplication.topLevelWidgets() if isinstance(one, MainWindow)]
        window.monkey = Monkey(window, Path(folder), rng, int(actions))  # timers do not keep it
        window.monkey.step()

    QTimer.singleShot(0, application(), begin)
    return app.main([])


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
