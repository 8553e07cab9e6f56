"""Closing cleanly when the system says to stop: Ctrl+C, SIGTERM, a hang-up or a log-out."""

import signal
import socket
from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QSocketNotifier
from PySide6.QtWidgets import QApplication

from .main_window import MainWindow
from .start import application


@contextmanager
def closing_when_told(window: MainWindow) -> Iterator[None]:
    """Afterwards the signals are ignored, since the game is on its way out already."""
    known = [one for one in signal.Signals if one.name in ("SIGINT", "SIGTERM", "SIGHUP")]
    # One that the launcher ignores stays ignored, which is how nohup works.
    heeded = [one for one in known if signal.getsignal(one) is not signal.SIG_IGN]
    # Python runs its handlers only between lines of Python, so a socket wakes Qt's loop for them.
    reader, writer = socket.socketpair()
    writer.setblocking(False)
    signal.set_wakeup_fd(writer.fileno(), warn_on_full_buffer=False)
    for one in heeded:
        signal.signal(one, lambda *_: None)
    notifier = QSocketNotifier(reader.fileno(), QSocketNotifier.Type.Read, window)

    def stop() -> None:
        notifier.setEnabled(False)
        window.quit_now()
        QApplication.quit()

    notifier.activated.connect(lambda: stop())
    # A log-out can still be called off, and the store reopens when it is next needed.
    application().commitDataRequest.connect(lambda _: window.game.store.close())
    with reader, writer:
        try:
            yield
        finally:
            notifier.setEnabled(False)
            for one in heeded:
                signal.signal(one, signal.SIG_IGN)
            signal.set_wakeup_fd(-1)
