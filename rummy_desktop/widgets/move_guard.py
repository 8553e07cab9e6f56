"""Second thoughts before a move is made: a drop, a missed win, a wild, and the tutor."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from ..coach.hints import Choice, loss
from ..coach.review import Grade
from ..engine.moves import DROP, Action, Move
from ..models.game import Game
from ..models.hand import Held, Place
from ..models.language import tr
from ..models.words import move_text
from .parts import Answer, ask


class MoveGuard:
    def __init__(
        self, parent: QWidget, game: Game, show_hint: Callable[[list[Choice]], object]
    ) -> None:
        self._parent, self._game, self._show_hint = parent, game, show_hint

    def request(self, move: Move, held: Held | None = None, place: Place | None = None) -> None:
        game, view = self._game, self._game.view
        if not game.allows(move):
            return
        game.coach.cancel()  # this move replaces any that the tutor is still weighing
        play = partial(game.play, move, held, place)
        keep_playing = tr("Keep playing"), None
        if move.action is Action.DISCARD and (winning := view.winning_cards()):
            card = move.card if move.card in winning else winning[0]
            declare = Move(Action.DECLARE, card)
            self._ask(
                tr("You can win now by declaring. Discard without declaring?"),
                (move_text(declare, view), partial(game.play, declare)),
                (tr("Discard anyway"), play),
                (tr("Cancel"), None),
                kind="win",
            )
        elif move == DROP:
            text = tr("Drop out of this deal? It costs {price} points.", price=view.drop_price)
            self._ask(text, (move_text(move, view), partial(self._tutor, move, play)), keep_playing)
        elif self._throws_wild(move) and game.settings.ask_before_wild:
            text = tr("{card} is wild, and the computer could take it. Discard it?", card=move.card)
            self._ask(text, (tr("Discard anyway"), play), (tr("Keep it"), None))
        else:
            self._tutor(move, play)

    def _throws_wild(self, move: Move) -> bool:
        wild = move.card is not None and move.card.is_wild(self._game.view.wild)
        return wild and move.action is Action.DISCARD

    def _tutor(self, move: Move, play: Callable[[], None]) -> None:
        def judge(choices: list[Choice]) -> None:
            lost = loss(choices, move)
            if lost <= Grade.MISTAKE.value:
                play()
                return
            self._ask(
                tr(
                    "Tutor: “{move}” gives up about {points} points against the best choice.",
                    move=move_text(move, self._game.view),
                    points=round(lost),
                ),
                (tr("Keep my move"), play),
                (tr("Show me"), partial(self._show_hint, choices)),
                (tr("Think again"), None),
            )

        if self._game.settings.tutor and move.action is not Action.DECLARE:
            self._game.consult(judge, failed=play)
        else:
            play()

    def _ask(self, text: str, *answers: Answer, kind: str = "") -> None:
        # The answers fit one position, and a file from a second launch can change it meanwhile.
        self._game.table.changed.connect(ask(self._parent, text, *answers, kind=kind).reject)
