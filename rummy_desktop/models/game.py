"""The table in Qt's terms: signals and item models for what it says, and threads for its work."""

import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal, Slot

from ..coach.choices import Choice
from ..engine.events import Event
from ..engine.message import Message
from ..engine.view import View
from ..play.aids import is_unaided
from ..play.guard import Guard, Question
from ..play.history import today
from ..play.layout import Held
from ..play.matches import Matches
from ..play.opponents import pause_ms
from ..play.table import Table
from ..storage.saved import Saved
from ..storage.store import Store
from .computer import Computer
from .cues import melds_made, sounds_of
from .settings import Settings
from .sound import Sound, Speaker
from .table import TableModel
from .worker import Worker, Workers

COMPUTER_PAUSE_MS, HURRIED_MS = 850, 120
RETRY_SAVING_MS = 3000
TURNS_TO_KNOW = 4  # in one deal, after which the prompts are short
FIRST_TICK_MS, TICK_MS = 1500, 30_000


class Game(QObject):
    changed = Signal()  # the deal, its level or the history
    history_changed = Signal()  # it was imported or cleared, or a new day has begun
    noted = Signal(object)  # a passing Message
    warned = Signal(object)  # a Message that must not be missed
    asked = Signal()  # there is a `question`
    withdrawn = Signal()  # the question
    sounded = Signal(object)  # a Sound
    hinted = Signal()  # the model has the coach's advice
    standings_shown = Signal()
    saving_changed = Signal()

    def __init__(self, store: Store, settings: Settings) -> None:
        super().__init__()
        self.store, self.settings = store, settings
        self.table = Table(store, settings, self)
        self.guard = Guard(self.table, self)
        self.matches = Matches(self.table, self.ask)
        self.question: Question | None = None
        self._hurried = self._paused = False
        self.workers = Workers(self)
        self.model = TableModel(self.table.view, self)
        self.computer = Computer(self.workers, self)
        self.computer.moved.connect(self.table.play_computers)
        self.coach, self.grader = Worker(self.workers, self), Worker(self.workers, self)
        self.speaker, self._melds = Speaker(self), 0
        self.sounded.connect(self._play_sound)
        self._retry = QTimer(self, singleShot=True, interval=RETRY_SAVING_MS)
        self._day = today()
        self._tick = QTimer(self, singleShot=True)
        self._tick.timeout.connect(self._attend)
        self._retry.timeout.connect(self._save_again)

    def look_after_store(self) -> None:
        """Once the table shows: check the store and back it up, and keep an eye on the date."""
        self.store.back_up()
        self._tick.start(FIRST_TICK_MS)

    def play_on(self) -> None:
        """Have the computer think, if it is its turn and it is not thinking already."""
        if self._paused or self.question or self.computer.thinking:
            return
        if view := self.table.computers_view:
            pause = HURRIED_MS if self._hurried else pause_ms(view, COMPUTER_PAUSE_MS)
            pause = 0 if self.table.skipping else self.settings.duration(pause)
            self.computer.think(view, self.table.saved.level_of(view.seat), pause)

    def pause(self, paused: bool) -> None:
        """The deal waits while another page hides it."""
        self._paused = paused
        if paused:
            self.computer.cancel()
            self.stop_consulting()
        self.play_on()

    def hurry(self) -> None:
        """The other players of a match make haste until the person's turn."""
        if self.table.computers_view and self.model.view.standings:
            self._hurried = True
            self.computer.hurry()

    def close(self) -> None:
        """Stop whatever could still write to the store, and then close that."""
        self._retry.stop()
        self._tick.stop()
        self.computer.cancel()
        self.workers.stop()
        self.speaker.close()
        self.store.close()
        self.settings.file.sync()

    # As the table's `GameDisplay`

    def show_deal(self, taken_back: bool = False) -> None:
        saved, self._hurried = self.table.saved, False
        hand, dealt = self.table.hand, not (saved.deal.events or taken_back or saved.given_up)
        self.model.show(self.table.view, hand.layout, hand.drawn, saved.levels, saved.toss, dealt)
        self._melds = melds_made(self.table.layout, self.table.deal.wild)
        if dealt and not self.table.skipping:
            self.sounded.emit(Sound.SHUFFLE)
        self._go_on()

    def show_move(self, events: Sequence[Event], thrown: Held | None) -> None:
        if thrown and self.table.view.turn_number > TURNS_TO_KNOW:
            self.settings.knows_turns = True
        self.model.advance(
            self.table.view, self.table.layout, self.table.hand.drawn, events, thrown
        )
        for sound in sounds_of(events, self.table.deal.outcome):
            self.sounded.emit(sound)
        self._hear_melds()
        self._go_on()

    def show_hidden_move(self) -> None:
        self.computer.cancel()
        self.play_on()

    def show_layout(self) -> None:
        self.model.rearrange(self.table.layout)
        self._hear_melds()

    def show_standings(self) -> None:
        self.standings_shown.emit()

    def show_level(self) -> None:
        self.model.levels = self.table.saved.levels
        self.changed.emit()

    def show_history(self) -> None:
        self.grader.cancel()  # or its answer would put a cleared deal back
        self._grade()
        self.stop_consulting()  # a question may be about a deal that has been decided since
        self.history_changed.emit()
        self.changed.emit()

    def show_saving(self) -> None:
        if self.store.problem:
            self._retry.start()
        self.saving_changed.emit()

    def note(self, message: Message) -> None:
        self.noted.emit(message)

    def refuse(self, reason: Message) -> None:
        self.sounded.emit(Sound.REFUSAL)
        self.noted.emit(reason)

    def warn(self, message: Message) -> None:
        self.warned.emit(message)

    # As the guard's `Adviser`

    def ask(self, question: Question) -> None:
        self.computer.cancel()  # or its move would sweep the question away
        self.question = question
        self.asked.emit()

    def consult(
        self, done: Callable[[list[Choice]], object], failed: Callable[[], object] | None = None
    ) -> None:
        self.coach.submit(
            partial(_weigh, self.table.view, self.table.saved.level_faced), done, failed
        )

    def stop_consulting(self) -> None:
        self.coach.cancel()
        self.question = None
        self.withdrawn.emit()
        self.play_on()

    def show_hint(self, choices: list[Choice]) -> None:
        from ..coach.hints import hint

        self.model.advise(hint(self.table.view, choices, self.table.saved.level_faced))
        self.hinted.emit()

    def _hear_melds(self) -> None:
        before, self._melds = self._melds, melds_made(self.table.layout, self.table.deal.wild)
        if self._melds > before and not is_unaided(self.model.view):
            self.sounded.emit(Sound.MELD)

    @Slot(object)
    def _play_sound(self, sound: Sound) -> None:
        if self.settings.loudness:
            self.speaker.play(sound, self.settings.loudness)

    def _go_on(self) -> None:
        self.computer.cancel()
        self._hurried = self._hurried and not self.table.view.to_move
        self.stop_consulting()
        self._grade()
        self.changed.emit()

    def _grade(self) -> None:
        if (saved := self.table.saved).needs_grade:
            self.grader.submit_steps(_losses(saved), partial(self._keep_grade, saved))

    def _keep_grade(self, saved: Saved, losses: list[float]) -> None:
        self.table.keep_grade(saved, sum(losses) / len(losses))

    @Slot()
    def _attend(self) -> None:
        self.table.history.report()
        if self._day != today():
            self._day = today()
            self.history_changed.emit()
            self.changed.emit()
        # Not one wait until midnight: timers stop while the computer sleeps.
        self._tick.start(min(TICK_MS, round(1000 * (self._day[1] - time.time())) + 1))

    @Slot()
    def _save_again(self) -> None:
        self.table.history.save_again()


# The coach is imported on its worker, so that the expert's modules never delay the window.


def _weigh(view: View, level: str) -> list[Choice]:
    from ..coach.hints import weigh

    return weigh(view, level)


def _losses(saved: Saved) -> Iterator[float]:
    from ..play.reviewing import graded_losses

    yield from graded_losses(saved)
