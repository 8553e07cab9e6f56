"""No exception gets from a method that Qt calls into PySide, which can crash on one."""

import importlib
import inspect
import pkgutil

from PySide6.QtCore import QEvent, QObject, QSize
from PySide6.QtWidgets import QApplication, QWidget

import rummy_desktop
from rummy_desktop.models.overrides import qt_override


def our_qt_classes():
    for found in pkgutil.walk_packages(rummy_desktop.__path__, "rummy_desktop."):
        if found.name.split(".")[1] in ("models", "widgets") or ".bench." in found.name:
            module = importlib.import_module(found.name)
            for kind in vars(module).values():
                is_qt = inspect.isclass(kind) and issubclass(kind, QObject)
                if is_qt and kind.__module__ == found.name:
                    yield kind


def test_every_override_of_a_qt_method_is_guarded():
    guard = qt_override(lambda: None).__code__
    overrides = [
        method
        for kind in our_qt_classes()
        for name, method in vars(kind).items()
        if inspect.isfunction(method) and not name.startswith("__")
        if any(
            base.__module__.startswith("PySide6") and name in vars(base) for base in kind.__mro__
        )
    ]
    assert len(overrides) > 50
    assert [one.__qualname__ for one in overrides if one.__code__ is not guard] == []


def test_a_fault_is_reported_and_qt_gets_a_value_of_the_right_type(qtbot):
    class Faulty(QWidget):
        @qt_override
        def eventFilter(self, watched: QObject, event: QEvent) -> bool:
            raise KeyError

        @qt_override
        def sizeHint(self) -> QSize:
            raise IndexError

    faulty, watched = Faulty(), QObject()
    watched.installEventFilter(faulty)
    with qtbot.captureExceptions() as faults:
        QApplication.sendEvent(watched, QEvent(QEvent.Type.User))
        assert faulty.sizeHint() == QSize()
    watched.removeEventFilter(faulty)
    assert [kind for kind, _, _ in faults] == [KeyError, IndexError]
