"""Sentences for the player, kept apart from their values so that the window can translate them."""

import reprlib
from collections.abc import Callable


class Message:
    """An English template and the values that fill it. A value may be a message, or cards."""

    def __init__(self, template: str, /, **values: object) -> None:
        self.template = template
        self.values = values

    def render(self, translate: Callable[[str], str], show: Callable[[object], str]) -> str:
        values = {name: _text(value, translate, show) for name, value in self.values.items()}
        return translate(self.template).format(**values)

    def __str__(self) -> str:
        return self.render(str, str)


def _text(value: object, translate: Callable[[str], str], show: Callable[[object], str]) -> str:
    if isinstance(value, tuple):
        return " ".join(_text(one, translate, show) for one in value)
    return value.render(translate, show) if isinstance(value, Message) else show(value)


class RummyError(ValueError):
    """Bad input, with a message that names the cause."""

    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message


def require(value: object, kind: type, what: str) -> None:
    """Raise the `ValueError` that the public interface promises. Only programmers see it."""
    if not isinstance(value, kind):
        raise ValueError(f"{what}, not {reprlib.repr(value)}")
