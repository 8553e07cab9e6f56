"""Second thoughts before a drop, a missed win, a wild thrown or a deal left, and the tutor."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple, Protocol

from ..coach.choices import Choice, Grade, choice_of, cost, move_name
from ..engine.message import Message
from ..engine.moves import DROP, Action, Move
from ..storage.saved import Saved
from .aids import is_unaided, marked_wins
from .layout import Held, Place
from .table import Table


class Answer(NamedTuple):
    text: Message
    act: Callable[[], object] | None = None


@dataclass(frozen=True)
class Question:
    """It holds for one position. The last answer is the safe one."""

    text: Message
    answers: tuple[Answer, ...]
    offers_win: bool = False  # with its first answer


class Adviser(Protocol):
    def ask(self, question: Question) -> None: ...

    def consult(
        self, done: Callable[[list[Choice]], object], failed: Callable[[], object] | None = None
    ) -> None:
        """Have the coach weigh this position. No answer comes if the position changes first."""

    def stop_consulting(self) -> None:
        """Forget what the coach is weighing, and any question."""

    def show_hint(self, choices: list[Choice]) -> None: ...


class Guard:
    def __init__(self, table: Table, adviser: Adviser) -> None:
        self._table, self._adviser = table, adviser

    def request(self, move: Move, held: Held | None = None, place: Place | None = None) -> None:
        if not self._table.allows(move):
            return
        self._adviser.stop_consulting()  # this move replaces any that is still in doubt
        play = partial(self._table.play, move, held, place)
        if question := self._question(move, play):
            self._adviser.ask(question)
        else:
            self._tutor(move, play)

    def new_deal(self) -> None:
        table = self._table
        if not table.has_live_deal:
            table.new_deal()
            return
        price = table.saved.leaving_price
        text = Message("A new deal means dropping this one. It costs {price} points.", price=price)
        again = Answer(Message("Drop for {price}", price=price), table.new_deal)
        self._adviser.ask(Question(text, (again, Answer(Message("Keep playing")))))

    def open(self, file: Saved) -> None:
        """A file of the player's own unfinished deal resumes that deal."""
        table = self._table
        own = table.history.live_with_cards(file)
        if own is None or own.deal == file.deal:
            table.resume(own or file)
            return
        answers = (
            Answer(Message("Practise from the file"), partial(table.resume, file)),
            Answer(Message("Resume my deal"), partial(table.resume_stored, own.id)),
        )
        text = Message(
            "This is your own deal, and it has moved on. Practising marks it as coached."
        )
        self._adviser.ask(Question(text, answers))

    def take_back(self) -> None:
        """A match that counts cannot go back past a result, so the person is asked first."""
        table = self._table
        if not (table.saved.match and table.deal.outcome) or table.saved.practice:
            table.take_back()
            return
        text = Message(
            "That result stands. Go back in a practice copy? Your match waits, marked as coached."
        )
        if not table.saved.is_live:
            text = Message("That deal is over, and its result stands. Go back in a practice copy?")
        answers = Answer(Message("Practise"), table.take_back), Answer(Message("Cancel"))
        self._adviser.ask(Question(text, answers))

    def hint(self) -> None:
        self._table.mark_coached()
        self._adviser.consult(self._adviser.show_hint)

    def _question(self, move: Move, play: Callable[[], None]) -> Question | None:
        view = self._table.view
        if move == DROP:
            drop = Answer(move_name(move, view), partial(self._tutor, move, play))
            price = view.drop_price
            text = Message("Drop out of this deal? It costs {price} points.", price=price)
            if view.standings and view.standings.format.limit:
                total = view.standings.totals[view.seat] + price
                text = Message(
                    "Drop out of this deal? It costs {price}, and takes you to {total}.",
                    price=price,
                    total=total,
                )
            if view.standings and not view.standings.survives(view.seat, price):
                text = Message(
                    "Dropping costs {price} points, and puts you out of the match.", price=price
                )
            return Question(text, (drop, Answer(Message("Keep playing"))))
        if move.action is Action.DECLARE and is_unaided(view):
            return Question(
                Message("Show your hand? A wrong show costs {price} points.", price=view.rules.cap),
                (Answer(move_name(move, view), play), Answer(Message("Keep playing"))),
            )
        if move.action is not Action.DISCARD or move.card is None:
            return None
        anyway = Answer(Message("Discard anyway"), play)
        if winning := marked_wins(view):
            win = Move(Action.DECLARE, move.card if move.card in winning else winning[0])
            declare = Answer(move_name(win, view), partial(self._table.play, win))
            return Question(
                Message("You can win now by declaring. Discard without declaring?"),
                (declare, anyway, Answer(Message("Cancel"))),
                offers_win=True,
            )
        if move.card.is_wild(view.wild) and self._table.preferences.ask_before_wild:
            text = Message(
                "{card} is wild, and the computer could take it. Discard it?", card=move.card
            )
            if view.rules.locks_wilds:
                text = Message("{card} is wild. Discard it?", card=move.card)
            return Question(text, (anyway, Answer(Message("Keep it"))))
        return None

    def _tutor(self, move: Move, play: Callable[[], None]) -> None:
        if self._table.preferences.tutor and move.action is not Action.DECLARE:
            self._table.mark_coached()
            self._adviser.consult(partial(self._judge, move, play), failed=play)
        else:
            play()

    def _judge(self, move: Move, play: Callable[[], None], choices: list[Choice]) -> None:
        # These bring the expert, which start-up does without.
        from ..coach.comparison import compare
        from ..coach.hints import advised

        view, level = self._table.view, self._table.saved.level_faced
        best, played = advised(view, choices, level), choice_of(choices, move)
        if best.points - played.points <= Grade.MISTAKE.value:
            play()
            return
        why = compare(view, move, best.move, level)
        text = Message("{first} {second}", first=cost(best, played), second=why.sentence)
        answers = (
            Answer(Message("Keep my move"), play),
            Answer(Message("Show me"), partial(self._adviser.show_hint, choices)),
            Answer(Message("Think again")),
        )
        self._adviser.ask(Question(text, answers))
