"""A position on the table that waits for an answer. Nothing in it touches the player's deal."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace

from ...coach.advice import Advice
from ...engine.deal import Deal
from ...engine.grouping import Groups
from ...engine.message import Message
from ...engine.moves import Move
from ...engine.seats import Seat
from ...engine.view import View
from ..aids import offers_declare
from ..arranging import Arranging
from ..commands import of_hand, of_moves
from ..display import ExerciseDisplay
from ..layout import Held, Place


@dataclass
class _Sorting:
    """An exercise has its own, so that it changes no setting."""

    auto_arrange: bool = False
    order: str = "none"


class Exercise(Arranging):
    def __init__(self, display: ExerciseDisplay) -> None:
        super().__init__(_Sorting())
        self._display = display
        # A bare table, where nothing can be drawn, until there is a position
        self.view = replace(
            Deal.numbered(0).view(Seat.PERSON), hand=(), pile=(), turn=Seat.COMPUTER
        )
        self.waiting = False  # for an answer
        self.levels: tuple[str, ...] = ()  # of seats 1 and up
        self.advice: Advice | None = None  # once it is answered

    @property
    @abstractmethod
    def caption(self) -> Message | None:
        """What stands in the place of the table's usual prompt."""

    @property
    def can_go_on(self) -> bool:
        return not self.waiting

    @abstractmethod
    def go_on(self) -> None: ...

    @property
    def is_grouping(self) -> bool:
        """Whether the answer is a group of cards, and not a move."""
        return False

    @property
    def offers_drop(self) -> bool:
        return self.view.rules.dropping

    @property
    def takes_moves(self) -> bool:
        return self.waiting and not self.is_grouping

    def buttons(self) -> set[str]:
        """The commands that get a button on the table."""
        if self.is_grouping:
            return {"group"}
        if offers_declare(self.view):
            return {"discard", "declare"}
        return {"discard", "drop"} if self.offers_drop else {"discard"}

    def available(self, selected: Sequence[Held]) -> dict[str, bool]:
        moves = {name: on and self.takes_moves for name, on in of_moves(self.view).items()}
        return moves | of_hand(self.hand, selected, bool(self.view.hand) and not self.view.over)

    def request(self, move: Move, held: Held | None = None, place: Place | None = None) -> None:
        if not self.waiting:
            wait = Message("Press Next to go on.")
            self._display.refuse(wait if self.can_go_on else Message("Finding a position…"))
        elif self.takes_moves and (reason := self.view.refusal(move)):
            self._display.refuse(reason)
        else:
            self._answer(move, held, place)

    @abstractmethod
    def _answer(self, move: Move, held: Held | None, place: Place | None) -> None: ...

    def _question(self) -> Message:
        if self.view.has_drawn:
            return Message("Which card goes?")
        return Message("Draw, take or drop?") if self.offers_drop else Message("Draw or take?")

    def _lay_out(self, view: View, deal: Deal, groups: Groups = ()) -> None:
        self.view = view
        self.hand.deal(view, groups, deal.just_drawn if view.has_drawn else None)
        self._display.show_deal()

    def _rearranged(self) -> None:
        self._display.show_layout()
