"""What a table tells whoever shows it."""

from collections.abc import Sequence
from typing import Protocol

from ..engine.events import Event
from ..engine.message import Message
from .layout import Held


class Display(Protocol):
    """Every table has one, whether it holds a game or an exercise."""

    def show_deal(self) -> None:
        """Another deal, or another position of it, is on the table."""

    def show_move(self, events: Sequence[Event], thrown: Held | None) -> None:
        """`thrown` is the card that left the person's hand."""

    def show_layout(self) -> None:
        """The person's cards were rearranged."""

    def note(self, message: Message) -> None:
        """Say something in passing."""

    def refuse(self, reason: Message) -> None:
        """Say why what the person tried was not done."""


class ExerciseDisplay(Display, Protocol):
    def show_progress(self) -> None:
        """A question has been put, or a try at it has been judged."""

    def show_verdict(self, right: bool) -> None:
        """A try has been judged, and `show_progress` follows."""


class GameDisplay(Display, Protocol):
    """Each is called after the change has been stored."""

    def show_deal(self, taken_back: bool = False) -> None:
        """A deal that was taken back to its start must not look like a new one."""

    def show_hidden_move(self) -> None:
        """Play goes on unseen, as the person is skipping to the result."""

    def show_standings(self) -> None:
        """The person has gone on from a match's last deal."""

    def show_level(self) -> None:
        """The deal on the table has another level."""

    def show_history(self) -> None:
        """The history was imported or cleared."""

    def show_saving(self) -> None:
        """The store was written to, or could not be."""

    def warn(self, message: Message) -> None:
        """Say something that must not be missed."""
