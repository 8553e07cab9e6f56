"""The game's sounds. Without a device that works, there is silence and no error."""

import atexit
from contextlib import suppress
from enum import Enum, StrEnum, auto
from queue import Empty, SimpleQueue
from threading import Thread
from time import monotonic
from typing import NamedTuple

from PySide6.QtCore import QObject

# Any later, and a sound no longer belongs to what is on the screen.
STALE_SECONDS = 1.0
# The device is let go this long after the last sound began, so no sound may be longer.
IDLE_SECONDS = 2.0
# A driver that hangs must not keep the game from closing.
CLOSE_SECONDS = 1.0


class Sound(StrEnum):
    """Each value names a file in assets/sounds."""

    SHUFFLE = auto()
    DRAW = auto()
    DISCARD = auto()
    MELD = auto()
    REFUSAL = auto()
    WIN = auto()
    LOSS = auto()


class _Request(NamedTuple):
    sound: Sound
    volume: float
    asked_at: float

    def is_fresh(self) -> bool:
        return monotonic() - self.asked_at < STALE_SECONDS


class _Order(Enum):
    REST = auto()
    END = auto()


class Speaker(QObject):
    """Plays on a thread of its own, since any call to a sound driver may block."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._requests: SimpleQueue[_Request | _Order] = SimpleQueue()
        self._thread: Thread | None = None

    def load(self) -> None:
        if self._thread:
            return
        self._requests = SimpleQueue()
        self._thread = Thread(target=_serve, args=[self._requests], name="sound", daemon=True)
        self._thread.start()
        # A device left open would call into an interpreter that is shutting down.
        atexit.register(self.close)

    def play(self, sound: Sound, volume: float) -> None:
        """`volume` scales the amplitude, from 0 to 1."""
        if volume > 0 and self._thread and self._thread.is_alive():
            self._requests.put(_Request(sound, min(volume, 1), monotonic()))

    def close(self) -> None:
        if self._thread:
            atexit.unregister(self.close)
            self._requests.put(_Order.END)
            self._thread.join(CLOSE_SECONDS)
            self._thread = None


def _serve(requests: SimpleQueue[_Request | _Order]) -> None:
    """The device is open only while there is something to play.

    So it costs nothing at rest, and the next sound finds one that was plugged in meanwhile.
    """
    try:
        from . import audio

        clips = {sound: audio.read_clip(sound) for sound in Sound}
    except (ImportError, OSError):
        return
    output: audio.Output | None = None
    while True:
        try:
            request = requests.get(timeout=IDLE_SECONDS if output else None)
        except Empty:
            request = _Order.REST
        if output and (isinstance(request, _Order) or output.is_stalled):
            output.close()
            output = None
        if request is _Order.END:
            return
        if isinstance(request, _Request) and request.is_fresh():
            with suppress(audio.NoDevice):
                output = output or audio.Output(audio.BACKENDS)
                # Opening may have taken long.
                if request.is_fresh():
                    output.mixer.add(clips[request.sound], request.volume)
