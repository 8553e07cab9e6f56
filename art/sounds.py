"""Synthesise the game's sounds into assets/sounds: cards from filtered noise, notes from sines."""

import math
import struct
import wave
from collections.abc import Iterable
from pathlib import Path
from random import Random

FOLDER = Path(__file__).resolve().parents[1] / "assets/sounds"
RATE = 24_000
FULL_SCALE = 32_767
# A sound that starts or ends away from zero clicks.
FADE_IN_SECONDS, FADE_OUT_SHARE = 0.003, 0.25

# The peaks, as shares of full scale. What is heard at every turn is the quietest.
CARD_PEAK, NOTE_PEAK, RESULT_PEAK = 0.16, 0.18, 0.24

# Semitones from the A of 440 Hz
A3, D4, F4, A4, C5, E5, G5, C6 = -12, -7, -4, 0, 3, 7, 10, 15
# The strength of a plucked note's harmonics, from the fundamental up
HARMONICS = (1.0, 0.35, 0.12, 0.04)

Signal = list[float]


def times(seconds: float) -> list[float]:
    return [index / RATE for index in range(round(seconds * RATE))]


def shaped(signal: Signal, peak: float) -> Signal:
    """Faded at both ends, and scaled to this peak."""
    last = len(signal) - 1
    rise, fall = FADE_IN_SECONDS * RATE, FADE_OUT_SHARE * last
    faded = [
        value * ease(index / rise) * ease((last - index) / fall)
        for index, value in enumerate(signal)
    ]
    gain = peak / max(map(abs, faded))
    return [value * gain for value in faded]


def ease(progress: float) -> float:
    return math.sin(min(progress, 1) * math.pi / 2) ** 2


def mixed(parts: Iterable[tuple[float, Signal]]) -> Signal:
    """Each part starts at its time in seconds."""
    whole: Signal = []
    for seconds, part in parts:
        start = round(seconds * RATE)
        whole += [0.0] * (start + len(part) - len(whole))
        for index, value in enumerate(part, start):
            whole[index] += value
    return whole


def band(signal: Signal, from_hz: float, to_hz: float) -> Signal:
    """Through a broad band-pass filter whose centre glides between the two frequencies."""
    low = middle = 0.0
    passed = []
    for index, value in enumerate(signal):
        centre = from_hz + (to_hz - from_hz) * index / len(signal)
        step = math.tan(math.pi * centre / RATE)
        output = (middle + step * (value - low)) / (1 + step * (step + 1))
        middle, low = 2 * output - middle, low + 2 * step * output
        passed.append(output)
    return passed


def rustle(random: Random, seconds: float, from_hz: float, to_hz: float) -> Signal:
    noise = [random.random() - 0.5 for _ in times(seconds)]
    # Filtered once, it still hisses.
    return band(band(noise, from_hz, to_hz), from_hz, to_hz)


def slide(random: Random, seconds: float, from_hz: float, to_hz: float, peak: float) -> Signal:
    """A card moving over another: it swells and dies away."""
    noise = rustle(random, seconds, from_hz, to_hz)
    swell = [value * math.sin(math.pi * i / len(noise)) ** 2 for i, value in enumerate(noise)]
    return shaped(swell, peak)


def tap(random: Random, seconds: float, hz: float, peak: float) -> Signal:
    """A card striking something: loud at once, and soon gone."""
    noise = rustle(random, seconds, hz, hz)
    return shaped([value * math.exp(-4 * i / len(noise)) for i, value in enumerate(noise)], peak)


def pluck(note: int, seconds: float, peak: float = 1) -> Signal:
    """As on a string, the higher harmonics die first."""
    hz = 440 * 2 ** (note / 12)
    ringing = [
        sum(
            strength * math.sin(math.tau * hz * n * time) * math.exp(-(3 + n) * time / seconds)
            for n, strength in enumerate(HARMONICS, 1)
        )
        for time in times(seconds)
    ]
    return shaped(ringing, peak)


def tune(notes: list[int], apart: float, last_rings: float) -> Signal:
    *leading, last = notes
    plucks = [*(pluck(note, 3 * apart, peak=0.8) for note in leading), pluck(last, last_rings)]
    return mixed((index * apart, part) for index, part in enumerate(plucks))


def shuffle(random: Random) -> Signal:
    """A riffle that gathers speed, and the pack pushed square."""
    cards, riffle_seconds = 22, 0.46
    parts = []
    for card in range(cards):
        swell = 0.4 + 0.6 * math.sin(math.pi * card / cards)
        peak = swell * (0.7 + 0.3 * random.random())
        flick = tap(random, seconds=0.03, hz=1700 + 1100 * random.random(), peak=peak)
        parts.append((riffle_seconds * (card / cards) ** 0.85, flick))
    parts.append((0.47, slide(random, seconds=0.16, from_hz=1900, to_hz=1100, peak=0.45)))
    parts.append((0.61, tap(random, seconds=0.12, hz=420, peak=0.7)))
    return mixed(parts)


def discard(random: Random) -> Signal:
    """A card put down: a short slide, its slap, and the table under it."""
    return mixed(
        [
            (0, slide(random, seconds=0.06, from_hz=2000, to_hz=1300, peak=0.25)),
            (0.04, tap(random, seconds=0.05, hz=1200, peak=0.8)),
            (0.04, tap(random, seconds=0.12, hz=260, peak=1)),
        ]
    )


def sounds() -> dict[str, list[int]]:
    """The 16-bit samples of each sound, by its name."""
    draw = slide(Random(2), seconds=0.16, from_hz=1300, to_hz=2800, peak=1)
    signals = {
        "shuffle": shaped(shuffle(Random(1)), CARD_PEAK),
        "draw": shaped(draw, 0.75 * CARD_PEAK),
        "discard": shaped(discard(Random(3)), CARD_PEAK),
        "meld": shaped(tune([E5, G5], apart=0.08, last_rings=0.38), NOTE_PEAK),
        "refusal": shaped(tune([A3, A3], apart=0.1, last_rings=0.18), NOTE_PEAK),
        "win": shaped(tune([C5, E5, G5, C6], apart=0.11, last_rings=0.8), RESULT_PEAK),
        "loss": shaped(tune([A4, F4, D4], apart=0.19, last_rings=0.75), NOTE_PEAK),
    }
    return {name: [round(v * FULL_SCALE) for v in signal] for name, signal in signals.items()}


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    for name, samples in sounds().items():
        with wave.open(str(FOLDER / f"{name}.wav"), "wb") as file:
            file.setnchannels(1)
            file.setsampwidth(2)
            file.setframerate(RATE)
            file.writeframes(struct.pack(f"{len(samples)}h", *samples))


if __name__ == "__main__":
    main()
