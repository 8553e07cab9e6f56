"""Sentences for the player, kept apart from their values so that the window can translate them."""

import reprlib
from collections.abc import Callable

Translate = Callable[["Message"], str]
Show = Callable[[object], str]


class Message:
    """An English template and the values that fill it. A value may be a message, or cards."""

    def __init__(self, template: str, /, **values: object) -> None:
        self.template = template
        self.values = values

    @property
    def english(self) -> str:
        return self.template

    def render(self, translate: Translate, show: Show) -> str:
        values = {name: _text(value, translate, show) for name, value in self.values.items()}
        return translate(self).format(**values)

    def __str__(self) -> str:
        return self.render(lambda message: message.english, str)


class Plural(Message):
    """A message whose words depend on `count`. Each language has as many forms as it needs."""

    def __init__(self, one: str, many: str, /, count: int, **values: object) -> None:
        super().__init__(many, count=count, **values)
        self.count, self._one = count, one

    @property
    def english(self) -> str:
        return self._one if self.count == 1 else self.template


def _text(value: object, translate: Translate, show: Show) -> str:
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
