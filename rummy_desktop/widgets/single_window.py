"""One window per player: a second launch hands its file to the first, and leaves."""

import hashlib
import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QDeadlineTimer, QDir, QLockFile, QObject, QThread, Signal

# QtNetwork is imported when it is needed, so that the table appears sooner.
if TYPE_CHECKING:
    from PySide6.QtNetwork import QLocalServer

PATIENCE_MS = 5000
ANY_PROCESS = -1
TAKEN = b"+"  # the answer of a window that has taken the file


class SingleWindow(QObject):
    summoned = Signal(str)  # the file to open, or ""

    def __init__(self, store: Path) -> None:
        super().__init__()
        self._name = f"rummy-{hashlib.sha256(os.fsencode(store)).hexdigest()[:16]}"
        # Not in the data folder, which may be read-only.
        self._lock = QLockFile(QDir.temp().filePath(f"{self._name}.lock"))
        self._lock.setStaleLockTime(0)
        self._server: QLocalServer | None = None

    def claim(self, file: str) -> bool:
        """True if this launch is to open the window; False once the running one has been told."""
        deadline = QDeadlineTimer(PATIENCE_MS)
        # The other launch may be starting up or closing down, so try both ways for a while.
        while not self._lock.tryLock(0) and not deadline.hasExpired():
            if self._lock.error() != QLockFile.LockError.LockFailedError:
                break
            if (answer := self._hand_over(file)) is not None:
                # With no answer it is closing, or is of an earlier release and has the file.
                return answer != TAKEN and self._lock.tryLock(PATIENCE_MS)
            QThread.msleep(50)
        return True

    def listen(self) -> None:
        from PySide6.QtNetwork import QLocalServer

        self._server = QLocalServer(self)
        self._server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        self._server.newConnection.connect(self._answer)
        QLocalServer.removeServer(self._name)
        self._server.listen(self._name)

    def stop_listening(self) -> None:
        """A launch from now on waits for this one to end, and opens its file itself."""
        if self._server:
            self._server.close()
            self._server = None

    def release(self) -> None:
        self._lock.unlock()

    def _hand_over(self, file: str) -> bytes | None:
        """The other launch's answer, or None if it is not listening."""
        from PySide6.QtNetwork import QLocalSocket

        socket = QLocalSocket()
        socket.connectToServer(self._name)
        if not socket.waitForConnected(500):
            return None
        if sys.platform == "win32":
            import ctypes

            # Only the program that the player just started may let another come to the front.
            ctypes.windll.user32.AllowSetForegroundWindow(ANY_PROCESS)
        socket.write(os.fsencode(file) + b"\0")
        socket.waitForBytesWritten(PATIENCE_MS)
        socket.waitForReadyRead(PATIENCE_MS)
        return bytes(socket.readAll().data())

    def _answer(self) -> None:
        while self._server and (socket := self._server.nextPendingConnection()):
            data = bytes(socket.readAll().data())
            while not data.endswith(b"\0") and socket.waitForReadyRead(500):
                data += bytes(socket.readAll().data())
            socket.write(TAKEN)
            socket.flush()
            socket.disconnectFromServer()
            socket.deleteLater()
            if data.endswith(b"\0"):
                self.summoned.emit(os.fsdecode(data[:-1]))
