"""A position on the table that waits for an answer. Nothing in it touches the player's deal."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Protocol

from ...engine.deal import Deal
from ...engine.events import Event
from ...engine.grouping import Groups
from ...engine.message import Message
from ...engine.moves import Move
from ...engine.seats import Seat
from ...engine.view import View
from ..arranging import Arranging
from ..commands import of_hand, of_moves
from ..layout import Held, Place


class Viewer(Protocol):
    def show_deal(self) -> None: ...

    def show_move(self, events: Sequence[Event], thrown: Held | None) -> None: ...

    def show_layout(self) -> None: ...

    def show_answer(self) -> None:
        """The exercise has been answered."""

    def refuse(self, reason: Message) -> None: ...


@dataclass
class _Sorting:
    """Its own, so that an exercise changes no setting."""

    auto_arrange: bool
    order: str = "none"


class Exercise(Arranging):
    def __init__(self, viewer: Viewer, auto_arrange: bool = False) -> None:
        super().__init__(_Sorting(auto_arrange))
        self._viewer = viewer
        # A bare table, where nothing can be drawn, until there is a position
        self.view = replace(
            Deal.numbered(0).view(Seat.PERSON), hand=(), pile=(), turn=Seat.COMPUTER
        )
        self.waiting = False  # for an answer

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

    def available(self, selected: Sequence[Held]) -> dict[str, bool]:
        moves = {name: on and self.takes_moves for name, on in of_moves(self.view).items()}
        return moves | of_hand(self.hand, selected, bool(self.view.hand) and not self.view.over)

    def request(self, move: Move, held: Held | None = None, place: Place | None = None) -> None:
        if not self.waiting:
            self._viewer.refuse(Message("Press Next to go on."))
        elif self.takes_moves and (reason := self.view.refusal(move)):
            self._viewer.refuse(reason)
        else:
            self._answer(move, held, place)

    @abstractmethod
    def _answer(self, move: Move, held: Held | None, place: Place | None) -> None: ...

    def _lay_out(self, view: View, deal: Deal, groups: Groups = ()) -> None:
        self.view = view
        self.hand.deal(view, groups, deal.just_drawn if view.has_drawn else None)
        self._viewer.show_deal()

    def _rearranged(self) -> None:
        self._viewer.show_layout()
