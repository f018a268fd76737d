#!/usr/bin/env python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""Synthesize the game's sounds as mono WAV files in the given folder.

Every sound is a few strikes on imaginary wood. A strike is a sum of sine waves that
die away, the high ones first.
"""

import argparse
import math
import struct
import wave
from pathlib import Path
from typing import NamedTuple

SAMPLE_RATE = 22050
FULL_SCALE = 32767
# A wave that stops at once is heard as a click.
FADE_OUT_SECONDS = 0.02
# A strike is over after this many decay times, at under 1% of its strength.
DECAYS_HEARD = 5


class Timbre(NamedTuple):
    """What is struck."""

    attack: float  # seconds to reach full strength
    decay: float  # seconds for the lowest partial to fall to 1/e
    partials: tuple[tuple[float, float], ...]  # (multiple of the pitch, strength)


class Strike(NamedTuple):
    """One knock or note."""

    timbre: Timbre
    start: float  # seconds
    pitch: float  # hertz
    strength: float = 1.0


class Sound(NamedTuple):
    """Strikes, mixed and scaled so that the loudest sample is `peak` of full scale."""

    peak: float
    strikes: tuple[Strike, ...]


# Partials that are out of tune with each other give a knock rather than a note.
KNOCK = Timbre(0.0008, 0.022, ((1, 1), (1.59, 0.7), (2.71, 0.6), (4.33, 0.4), (6.9, 0.2)))
FELT = Timbre(0.008, 0.045, ((1, 1), (2, 0.35), (3, 0.1)))
MARIMBA = Timbre(0.003, 0.15, ((1, 1), (2, 0.08), (4, 0.16)))

G3, A3, C4, E4, G4 = 196.0, 220.0, 261.63, 329.63, 392.0
C5, E5, G5, C6 = 523.25, 659.26, 783.99, 1046.5

SOUNDS = {
    "move": Sound(0.3, (Strike(KNOCK, 0, 310),)),
    "capture": Sound(0.36, (Strike(KNOCK, 0, 470, 0.8), Strike(KNOCK, 0.07, 270))),
    "crown": Sound(
        0.26,
        (Strike(KNOCK, 0, 350), Strike(MARIMBA, 0.06, G5, 0.8), Strike(MARIMBA, 0.16, C6)),
    ),
    "refuse": Sound(0.22, (Strike(FELT, 0, C4), Strike(FELT, 0.11, A3))),
    "low-time": Sound(0.24, tuple(Strike(KNOCK, 0.14 * tick, C6) for tick in range(3))),
    "win": Sound(
        0.3,
        (
            Strike(MARIMBA, 0, C5, 0.8),
            Strike(MARIMBA, 0.11, E5, 0.8),
            Strike(MARIMBA, 0.22, G5, 0.9),
            Strike(MARIMBA, 0.38, C6),
            Strike(MARIMBA, 0.38, E5, 0.4),
            Strike(MARIMBA, 0.38, C4, 0.5),
        ),
    ),
    # Settles on a major chord, so that a lost game does not sound like a scolding.
    "end": Sound(
        0.24,
        (
            Strike(MARIMBA, 0, G4),
            Strike(MARIMBA, 0.2, E4, 0.7),
            Strike(MARIMBA, 0.2, C4, 0.7),
            Strike(MARIMBA, 0.2, G3, 0.3),
        ),
    ),
}


def ring(strike: Strike) -> list[float]:
    """Return the samples of one strike, from its start."""
    timbre = strike.timbre
    length = timbre.decay * DECAYS_HEARD
    samples = []
    for index in range(round(length * SAMPLE_RATE)):
        time = index / SAMPLE_RATE
        envelope = min(1.0, time / timbre.attack, (length - time) / FADE_OUT_SECONDS)
        tone = sum(
            strength
            * math.exp(-time * multiple / timbre.decay)
            * math.sin(math.tau * strike.pitch * multiple * time)
            for multiple, strength in timbre.partials
        )
        samples.append(strike.strength * envelope * tone)
    return samples


def mix(sound: Sound) -> list[int]:
    """Return the 16-bit samples of a whole sound."""
    samples: list[float] = []
    for strike in sound.strikes:
        first = round(strike.start * SAMPLE_RATE)
        ringing = ring(strike)
        samples.extend([0.0] * (first + len(ringing) - len(samples)))
        for index, sample in enumerate(ringing, first):
            samples[index] += sample
    gain = sound.peak * FULL_SCALE / max(abs(sample) for sample in samples)
    return [round(sample * gain) for sample in samples]


def write_wav(path: Path, samples: list[int]) -> None:
    """Write 16-bit mono samples to `path`."""
    with wave.open(str(path), "wb") as output:
        output.setnchannels(1)
        output.setsampwidth(2)
        output.setframerate(SAMPLE_RATE)
        # The wave module takes native byte order and swaps it where needed.
        output.writeframes(struct.pack(f"={len(samples)}h", *samples))


def main() -> None:
    """Write every sound as NAME.wav."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="an existing folder for the files")
    folder = parser.parse_args().folder
    for name, sound in SOUNDS.items():
        write_wav(folder / f"{name}.wav", mix(sound))


if __name__ == "__main__":
    main()
