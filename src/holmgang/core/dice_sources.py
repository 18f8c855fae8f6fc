"""Where the faces of dice come from: a seeded generator, or a list that is already known."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from holmgang.core.errors import InputError
from holmgang.core.messages import Message

WORD: Final = 0xFFFFFFFF
LARGEST_SEED: Final = 0x3FFFFFFFFFFFFFFF


class DiceSource:
    def die(self, sides: i64) -> i64:
        raise NotImplementedError


class SeededDice(DiceSource):
    """Seeded dice, by the sfc32 algorithm.

    It works in masked 32-bit words because i64 wraps when compiled but not when interpreted.
    """

    def __init__(self, seed: i64 = 0, stream: i64 = 0) -> None:
        self.a: i64 = 0
        self.b: i64 = 0
        self.c: i64 = 0
        self.counter: i64 = 0
        self.start(seed, stream)

    def start(self, seed: i64, stream: i64) -> None:
        """Begin the stream that this seed and this number alone decide."""
        self.a = stream & WORD
        self.b = seed & WORD
        self.c = (seed >> 32) & WORD
        self.counter = ((stream >> 32) + 1) & WORD
        stirs: i64 = 15
        while stirs:
            self.next_word()
            stirs -= 1

    # inline
    def next_word(self) -> i64:
        b = self.b
        c = self.c
        word = (self.a + b + self.counter) & WORD
        self.counter = (self.counter + 1) & WORD
        self.a = b ^ (b >> 9)
        self.b = (c + (c << 3)) & WORD
        self.c = (((c << 21) | (c >> 11)) + word) & WORD
        return word

    def die(self, sides: i64) -> i64:
        scaled = self.next_word() * sides
        if scaled & WORD < sides:
            scaled = self.without_bias(scaled, sides)
        return (scaled >> 32) + 1

    # seldom
    def without_bias(self, scaled: i64, sides: i64) -> i64:
        """Throw away the few words that would make some faces likelier than others."""
        uneven = (WORD + 1 - sides) % sides
        while scaled & WORD < uneven:
            scaled = self.next_word() * sides
        return scaled


class RecordingDice(DiceSource):
    """Passes on another source's faces, and keeps a list of them."""

    def __init__(self, dice_source: DiceSource) -> None:
        self.dice_source = dice_source
        self.faces: list[int] = []

    def die(self, sides: i64) -> i64:
        face = self.dice_source.die(sides)
        self.faces.append(face)
        return face


class FixedDice(DiceSource):
    """Faces that are already known, read in order."""

    def __init__(self, faces: list[int]) -> None:
        self.faces = faces
        self.used: i64 = 0

    def die(self, sides: i64) -> i64:
        if self.used == len(self.faces):
            raise InputError(
                Message(
                    "too few dice: after these {count}, a d{sides} is still needed",
                    count=self.used,
                    sides=sides,
                )
            )
        face = self.faces[self.used]
        if not 1 <= face <= int(sides):
            if face == 0 and sides == 10:
                raise InputError("a d10 cannot show 0; give its 0 as 10")
            raise InputError(Message("a d{sides} cannot show {face}", sides=sides, face=face))
        self.used += 1
        return face
