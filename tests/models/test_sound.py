"""No test here reaches a real sound device: they use miniaudio's null device, or find none."""

import os
import runpy
import subprocess
import sys
import threading
import time
import wave
from array import array
from pathlib import Path

import pytest

from rummy_desktop.models import audio, sound
from rummy_desktop.models.sound import Sound, Speaker
from rummy_desktop.tools import self_test

ROOT = Path(__file__).parents[2]
SCRIPT = runpy.run_path(str(ROOT / "art/sounds.py"))


def peak(samples):
    return max(map(abs, samples), default=0)


def trimmed(samples):
    loud = [index for index, sample in enumerate(samples) if sample]
    return list(samples[loud[0] : loud[-1] + 1]) if loud else []


def whole(name, volume=1):
    return trimmed([round(sample * volume) for sample in audio.read_clip(name)])


class Tape:
    """What the null device was given, and ways to make it fail."""

    def __init__(self):
        self.samples = array("h")
        self.outputs = []
        self.plugged_in = True
        self.may_open, self.may_close = threading.Event(), threading.Event()
        self.mend()

    def mend(self):
        self.may_open.set()
        self.may_close.set()

    def holds(self, wanted):
        return trimmed(self.samples[:]) == wanted


@pytest.fixture
def tape(monkeypatch):
    tape = Tape()

    class Taped(audio.Output):
        is_open = False

        def __init__(self, backends):
            tape.outputs.append(self)
            tape.may_open.wait()
            if not tape.plugged_in:
                raise audio.NoDevice
            super().__init__(audio.NULL_BACKEND)
            self.is_open = True

        def _release(self):
            tape.may_close.wait()
            super()._release()
            self.is_open = False

        def feed(self, count):
            samples = super().feed(count)
            tape.samples.frombytes(samples)
            return samples

    monkeypatch.setattr(audio, "Output", Taped)
    return tape


@pytest.fixture
def speaker(qapp, tape):
    speaker = Speaker()
    speaker.load()
    yield speaker
    tape.mend()
    speaker.close()


def test_the_files_are_what_the_script_makes():
    made = SCRIPT["sounds"]()
    assert set(made) == set(Sound) == {path.stem for path in SCRIPT["FOLDER"].iterdir()}
    for name, samples in made.items():
        with wave.open(str(SCRIPT["FOLDER"] / f"{name}.wav")) as file:
            assert file.getparams()[:3] == (1, audio.SAMPLE_BYTES, audio.RATE)
        # Each platform's sine may round its own way.
        differences = [a - b for a, b in zip(samples, audio.read_clip(name), strict=True)]
        assert peak(differences) <= 1, "run art/sounds.py"


@pytest.mark.parametrize("name", Sound)
def test_a_sound_is_quiet_and_short_and_does_not_click(name):
    clip = audio.read_clip(name)
    assert 0.1 < peak(clip) / audio.LOUDEST < 0.25
    assert len(clip) / audio.RATE < sound.IDLE_SECONDS - 0.5
    assert peak(clip[:4] + clip[-4:]) < peak(clip) / 100


def test_a_win_rises_and_a_loss_falls():
    def rise(name):
        clip, span = audio.read_clip(name), audio.RATE // 10
        early, late = (
            sum(clip[index] < 0 <= clip[index + 1] for index in range(start, start + span))
            for start in (0, 6 * span)
        )
        return late / early

    assert rise(Sound.WIN) > 1.25
    assert rise(Sound.LOSS) < 0.8


def test_overlapping_clips_add_up_at_their_own_volumes():
    mixer = audio.Mixer()
    mixer.add([100, 200, 300, 400, 500], 1)
    assert list(array("h", mixer.take(2))) == [100, 200]
    mixer.add([-20, 40], 0.5)
    assert list(array("h", mixer.take(2))) == [290, 420]
    assert not mixer.is_empty
    assert list(array("h", mixer.take(2))) == [500, 0]
    assert mixer.is_empty
    assert list(array("h", mixer.take(2))) == [0, 0]


def test_too_many_clips_at_once_do_not_overflow():
    mixer = audio.Mixer()
    for _ in range(3):
        mixer.add([20_000, -20_000], 1)
    assert list(array("h", mixer.take(2))) == [audio.LOUDEST, -audio.LOUDEST]


def test_a_backend_that_refuses_the_device_gives_way_to_the_next_and_all_is_on_one_thread(
    monkeypatch,
):
    real, calls = audio.lib, []

    class Library:
        def __getattr__(self, name):
            if not name.startswith(("ma_context_", "ma_device_init")):
                return getattr(real, name)

            def call(*arguments):
                calls.append((name.removeprefix("ma_"), threading.get_ident()))
                refuses = [made for made, _ in calls] == ["context_init", "device_init"]
                return real.MA_NO_DEVICE if refuses else getattr(real, name)(*arguments)

            return call

    monkeypatch.setattr(audio, "lib", Library())
    audio.Output(audio.NULL_BACKEND * 2).close()
    assert [name for name, _ in calls] == ["context_init", "device_init", "context_uninit"] * 2
    assert len({thread for _, thread in calls}) == 1


def test_miniaudio_gets_the_mixed_samples():
    output = audio.Output(audio.NULL_BACKEND)
    output.close()
    output.mixer.add([1, -2], 1)
    device, buffer = audio.ffi.new("ma_device *"), audio.ffi.new("short[]", [9, 9, 9, 9])
    device.pUserData = output._handle
    audio._fill(device, buffer, None, 3)
    assert list(buffer) == [1, -2, 0, 9]


@pytest.mark.parametrize(("asked", "heard"), [(1, 1), (0.25, 0.25), (7, 1)])
def test_a_sound_reaches_the_device_whole_at_its_volume(qtbot, tape, speaker, asked, heard):
    speaker.play(Sound.DRAW, asked)
    qtbot.waitUntil(lambda: tape.holds(whole(Sound.DRAW, heard)))


def test_a_second_sound_joins_the_first_on_the_same_device(qtbot, tape, speaker):
    speaker.play(Sound.MELD, 1)
    speaker.play(Sound.DRAW, 1)
    total = sum(whole(Sound.MELD)) + sum(whole(Sound.DRAW))
    qtbot.waitUntil(lambda: sum(tape.samples) == total)
    assert len(tape.outputs) == 1


@pytest.mark.parametrize("volume", [0, -1, float("nan")])
def test_no_volume_opens_no_device(tape, speaker, volume):
    speaker.play(Sound.WIN, volume)
    speaker.close()
    assert not tape.outputs


def test_nothing_plays_before_loading_or_after_closing(qtbot, tape):
    speaker = Speaker()
    speaker.play(Sound.WIN, 1)
    speaker.load()
    speaker.close()
    speaker.play(Sound.WIN, 1)
    speaker.close()
    qtbot.wait(100)
    assert not tape.outputs


def test_closing_ends_the_sound_and_the_thread(qtbot, tape, speaker):
    speaker.load()
    speaker.play(Sound.WIN, 1)
    qtbot.waitUntil(lambda: any(tape.samples))
    speaker.close()
    assert not tape.outputs[0].is_open
    assert "sound" not in [thread.name for thread in threading.enumerate()]


def test_the_device_rests_between_sounds(qtbot, monkeypatch, tape, speaker):
    monkeypatch.setattr(sound, "IDLE_SECONDS", 0.6)
    for name in (Sound.DRAW, Sound.DISCARD):
        speaker.play(name, 1)
        qtbot.waitUntil(lambda name=name: tape.holds(whole(name)))
        qtbot.waitUntil(lambda: not tape.outputs[-1].is_open)
        del tape.samples[:]
        qtbot.wait(100)
        assert not tape.samples


def test_a_slow_device_blocks_nothing_and_drops_what_went_stale(qtbot, tape, speaker):
    tape.may_open.clear()
    speaker.play(Sound.WIN, 1)
    time.sleep(sound.STALE_SECONDS)
    speaker.play(Sound.DRAW, 1)
    tape.may_open.set()
    qtbot.waitUntil(lambda: tape.holds(whole(Sound.DRAW)))


def test_a_driver_that_hangs_does_not_stop_the_game_closing(qtbot, monkeypatch, tape, speaker):
    monkeypatch.setattr(sound, "CLOSE_SECONDS", 0.05)
    tape.may_open.clear()
    speaker.play(Sound.WIN, 1)
    qtbot.waitUntil(lambda: tape.outputs != [])
    thread, rescue = speaker._thread, threading.Timer(3, tape.may_open.set)
    rescue.start()
    speaker.close()
    assert not tape.may_open.is_set()
    rescue.cancel()
    tape.may_open.set()
    thread.join()


def test_a_device_plugged_in_later_is_used(qtbot, tape, speaker):
    tape.plugged_in = False
    speaker.play(Sound.WIN, 1)
    qtbot.waitUntil(lambda: tape.outputs != [])
    qtbot.wait(50)
    tape.plugged_in = True
    speaker.play(Sound.DRAW, 1)
    qtbot.waitUntil(lambda: tape.holds(whole(Sound.DRAW)))


def test_a_device_that_vanishes_is_replaced_even_if_it_will_not_close(
    qtbot, monkeypatch, tape, speaker
):
    monkeypatch.setattr(sound, "STALE_SECONDS", 5)
    speaker.play(Sound.WIN, 1)
    qtbot.waitUntil(lambda: any(tape.samples))
    gone = tape.outputs[0]
    assert not gone.is_stalled
    gone.feed = lambda count: b""
    tape.may_close.clear()
    qtbot.waitUntil(lambda: gone.is_stalled)
    del tape.samples[:]
    speaker.play(Sound.DRAW, 1)
    qtbot.waitUntil(lambda: tape.holds(whole(Sound.DRAW)))


@pytest.mark.parametrize("contents", [None, b"", b"not a sound at all"])
def test_a_damaged_file_is_silent_in_play_but_fails_the_self_test(
    qapp, monkeypatch, tmp_path, tape, contents
):
    (tmp_path / "sounds").mkdir()
    if contents is not None:
        (tmp_path / "sounds/shuffle.wav").write_bytes(contents)
    monkeypatch.setattr(audio, "ASSETS", tmp_path)
    speaker = Speaker()
    speaker.load()
    speaker.play(Sound.SHUFFLE, 1)
    speaker.close()
    assert not tape.outputs
    with pytest.raises(OSError, match="shuffle"):
        self_test._check_sounds()


WITHOUT_A_DEVICE = """
import sys
from rummy_desktop.models.sound import Sound, Speaker

speaker = Speaker()
assert "_miniaudio" not in sys.modules
from rummy_desktop.models import audio

audio.BACKENDS = ("pulseaudio", "alsa")
try:
    audio.Output(audio.BACKENDS)
except audio.NoDevice:
    speaker.load()
    speaker.play(Sound.WIN, 1)
    speaker.close()
else:
    sys.exit("there is a device")
assert not {"numpy", "urllib.request"} & set(sys.modules)
"""


def test_without_a_device_nothing_is_printed_and_nothing_heavy_is_imported(tmp_path):
    (tmp_path / "alsa.conf").touch()
    no_sound = {
        "HOME": str(tmp_path),
        "PULSE_SERVER": f"unix:{tmp_path / 'none'}",
        "ALSA_CONFIG_PATH": str(tmp_path / "alsa.conf"),
    }
    run = subprocess.run(
        [sys.executable, "-c", WITHOUT_A_DEVICE],
        env=os.environ | no_sound,
        capture_output=True,
        text=True,
        timeout=60,
    )
    assert (run.returncode, run.stdout, run.stderr) == (0, "", "")
