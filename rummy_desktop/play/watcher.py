"""What the table tells whoever shows it."""

from collections.abc import Sequence
from typing import Protocol

from ..engine.events import Event
from ..engine.message import Message
from .layout import Held


class Watcher(Protocol):
    """Each is called after the change has been stored."""

    def show_deal(self) -> None:
        """Another deal, or another position of it, is on the table."""

    def show_move(self, events: Sequence[Event], thrown: Held | None) -> None:
        """`thrown` is the card that left the person's hand."""

    def show_hidden_move(self) -> None:
        """Play goes on unseen, as the person is skipping to the result."""

    def show_layout(self) -> None:
        """The person's cards were rearranged."""

    def show_record(self) -> None:
        """The level or the history changed."""

    def show_saving(self) -> None:
        """The store was written to, or could not be."""

    def note(self, message: Message) -> None:
        """A passing word."""

    def refuse(self, reason: Message) -> None:
        """Why what the person tried was not done."""

    def warn(self, message: Message) -> None:
        """Something that must not be missed."""
