"""The settings that bear on play."""

from typing import Protocol


class Sorting(Protocol):
    @property
    def order(self) -> str: ...
    @order.setter
    def order(self, order: str) -> None: ...
    @property
    def auto_arrange(self) -> bool: ...


class Preferences(Sorting, Protocol):
    @property
    def level(self) -> str: ...
    @property
    def ask_before_wild(self) -> bool: ...
    @property
    def tutor(self) -> bool: ...

    def end_default_arranging(self) -> bool:
        """Switch auto-arrange off unless the player has ever set it. True if this did so."""
