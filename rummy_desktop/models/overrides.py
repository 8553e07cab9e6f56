"""Keeping exceptions out of the methods that Qt calls."""

import sys
from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar, cast

F = TypeVar("F", bound=Callable[..., Any])


def qt_override(method: F) -> F:
    """Report an exception as a fault, since one that reaches PySide can crash the program.

    Qt then gets the empty value of the method's return type, such as False, 0 or None.
    """

    @wraps(method)
    def guarded(*arguments: Any, **named: Any) -> Any:
        try:
            return method(*arguments, **named)
        except Exception as error:
            sys.excepthook(type(error), error, error.__traceback__)
            kind = method.__annotations__["return"]
            return None if kind in (None, Any, object) else kind()

    return cast(F, guarded)
