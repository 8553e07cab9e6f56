"""Closing cleanly when the system says to stop: Ctrl+C, SIGTERM, a hang-up or a log-out."""

import signal
import socket

from PySide6.QtCore import QSocketNotifier
from PySide6.QtWidgets import QApplication

from .main_window import MainWindow
from .start import application


def close_when_told(window: MainWindow) -> None:
    # Python runs its handlers only between lines of Python, so a socket wakes Qt's loop for them.
    reader, writer = socket.socketpair()
    writer.setblocking(False)
    signal.set_wakeup_fd(writer.fileno())
    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), lambda *_: None)

    def stop(held_open: socket.socket = writer) -> None:
        reader.recv(1)
        window.quit_now()
        QApplication.quit()

    notifier = QSocketNotifier(reader.fileno(), QSocketNotifier.Type.Read, window)
    notifier.activated.connect(lambda: stop())
    # A log-out can still be called off, and the store reopens when it is next needed.
    application().commitDataRequest.connect(lambda _: window.game.store.close())
