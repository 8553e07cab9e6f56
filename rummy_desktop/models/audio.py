"""Clips, their mixing, and the device that they go to.

It calls miniaudio's C library directly. The package's Python wrapper imports NumPy and an HTTP
client, which take many times the memory and time of the library itself.
"""

import ctypes
import sys
import wave
from array import array
from collections.abc import Sequence
from concurrent.futures import Future
from contextlib import ExitStack, suppress
from functools import cache
from threading import Event, Lock, Thread
from time import monotonic
from typing import Any, NamedTuple

from _miniaudio import ffi, lib

from ..asset_folder import ASSETS

RATE = 24_000
SAMPLE_BYTES, LOUDEST = 2, 32_767
# Mixing needs the GIL, so a shorter period would crackle while the computer thinks.
PERIOD_MILLISECONDS = 30
# A device that asks for no samples for this long is gone, whatever its driver says.
STALLED_SECONDS = 0.5
# JACK is left out: it prints when it has no server.
BACKENDS = ("wasapi", "dsound", "winmm", "coreaudio", "pulseaudio", "alsa", "sndio", "oss")
# Takes samples at a real device's pace, and discards them
NULL_BACKEND = ("null",)


class NoDevice(Exception):
    pass


def read_clip(name: str) -> Sequence[int]:
    path = ASSETS / "sounds" / f"{name}.wav"
    try:
        with path.open("rb") as file, wave.open(file) as clip:
            return array("h", clip.readframes(clip.getnframes()))
    except (wave.Error, EOFError, ValueError) as error:
        raise OSError(f"{path} is damaged") from error


class _Voice(NamedTuple):
    rest: Sequence[int]
    volume: float


class Mixer:
    """One thread adds clips while the device's thread takes samples."""

    def __init__(self) -> None:
        self._voices: list[_Voice] = []
        self._lock = Lock()

    @property
    def is_empty(self) -> bool:
        return not self._voices

    def add(self, clip: Sequence[int], volume: float) -> None:
        """The clip starts with the next sample taken, over whatever is still playing."""
        with self._lock:
            self._voices.append(_Voice(clip, volume))

    def take(self, count: int) -> bytes:
        with self._lock:
            playing = self._voices
            self._voices = [
                _Voice(rest[count:], volume) for rest, volume in playing if len(rest) > count
            ]
        if not playing:
            return bytes(count * SAMPLE_BYTES)
        sums = [0.0] * count
        for rest, volume in playing:
            for index, sample in enumerate(rest[:count]):
                sums[index] += sample * volume
        return array("h", [max(-LOUDEST, min(round(value), LOUDEST)) for value in sums]).tobytes()


class Output:
    """Opens the system's default device, which plays what is added to `mixer` until closed."""

    def __init__(self, backends: Sequence[str]) -> None:
        _prepare()
        self.mixer = Mixer()
        self._handle = ffi.new_handle(self)
        self._closing, opened = Event(), Future[None]()
        # Windows wants a context closed on the thread that opened it, so one thread does both.
        self._thread = Thread(target=self._hold, args=[backends, opened], daemon=True)
        self._thread.start()
        opened.result()
        self._fed_at = monotonic()

    def _hold(self, backends: Sequence[str], opened: Future[None]) -> None:
        # One at a time, since miniaudio settles on a backend before it has tried a device.
        for backend in backends:
            with suppress(NoDevice):
                self._undo = self._open(backend)
                break
        else:
            opened.set_exception(NoDevice())
            return
        opened.set_result(None)
        self._closing.wait()
        self._release()

    def _open(self, backend: str) -> ExitStack:
        context, device = ffi.new("ma_context *"), ffi.new("ma_device *")
        config = lib.ma_device_config_init(lib.ma_device_type_playback)
        config.playback.format, config.playback.channels = lib.ma_format_s16, 1
        config.sampleRate, config.periodSizeInMilliseconds = RATE, PERIOD_MILLISECONDS
        config.dataCallback, config.pUserData = lib._internal_data_callback, self._handle
        code = getattr(lib, f"ma_backend_{backend}")
        with ExitStack() as undo:
            _require(lib.ma_context_init([code], 1, ffi.NULL, context))
            undo.callback(lib.ma_context_uninit, context)
            _require(lib.ma_device_init(context, ffi.addressof(config), device))
            undo.callback(lib.ma_device_uninit, device)
            _require(lib.ma_device_start(device))
            return undo.pop_all()

    @property
    def is_stalled(self) -> bool:
        return monotonic() - self._fed_at > STALLED_SECONDS

    def close(self) -> None:
        """miniaudio waits for ever on a sound server that died, so this does not wait long."""
        self._closing.set()
        self._thread.join(STALLED_SECONDS)

    def _release(self) -> None:
        self._undo.close()

    def feed(self, count: int) -> bytes:
        self._fed_at = monotonic()
        return self.mixer.take(count)


def _fill(device: Any, buffer: Any, recorded: Any, count: int) -> None:
    samples = ffi.from_handle(device.pUserData).feed(count)
    ffi.memmove(buffer, samples, len(samples))


def _require(result: int) -> None:
    if result != lib.MA_SUCCESS:
        raise NoDevice(f"miniaudio's error {result}")


@cache
def _prepare() -> None:
    lib.init_miniaudio()
    ffi.def_extern("_internal_data_callback")(_fill)
    if sys.platform == "linux":
        with suppress(OSError, AttributeError):
            alsa = ctypes.CDLL("libasound.so.2")
            # ALSA prints a page of errors where there is no sound card. Any C function that
            # ignores its arguments serves as a handler that does not.
            alsa.snd_lib_error_set_handler(alsa.snd_asoundlib_version)
