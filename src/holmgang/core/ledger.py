"""Packing and unpacking state, for the exact solver and for saves.

Whatever has state names each part of it once, in a method `state(ledger)`:

    self.wounds = ledger.number("wounds", self.wounds)

A ledger that writes takes the value and gives it back; one that reads gives back what it holds.
So packing and unpacking cannot drift apart. Saves hold the strings, so a string stays as it is when
its field is renamed.
"""

from __future__ import annotations

from typing import Any, Final

from librt.vecs import append, vec
from mypy_extensions import i64

PACKING: Final = 0
UNPACKING: Final = 1
BY_NAME: Final = 2

# Packed, a number from -1 to 12 is one hexadecimal digit. These two announce longer ones.
THREE_DIGITS: Final = 14
SIGN_AND_16_DIGITS: Final = 15
WORD_BITS: Final = 60


class SnapshotCursor:
    """Reads or writes a snapshot, which is the state as nested dicts.

    A name that the snapshot lacks keeps its present value, so an old save can still be read.
    """

    def __init__(self, record: dict[str, Any], reading: bool) -> None:
        # The dicts that have been entered, the innermost last.
        self.stack = [record]
        self.reading = reading

    def number(self, name: str, value: i64) -> i64:
        if self.reading:
            return int(self.stack[-1].get(name, value))
        self.stack[-1][name] = int(value)
        return value

    def numbers(self, name: str, values: list[int]) -> None:
        if not self.reading:
            self.stack[-1][name] = list(values)
        elif name in self.stack[-1]:
            values[:] = self.stack[-1][name]

    def enter(self, name: str, place: int) -> None:
        record = self.stack[-1]
        items = record.get(name, []) if self.reading else record.setdefault(name, [])
        if place == len(items) and not self.reading:
            items.append({})
        self.stack.append(items[place] if place < len(items) else {})


class Ledger:
    """One class for every use, with no subclass, so that compiled calls to it are inlined."""

    def __init__(self, with_notes: bool, cursor: SnapshotCursor | None = None) -> None:
        self.with_notes = with_notes
        self.cursor = cursor
        self.mode: i64 = PACKING if cursor is None else BY_NAME
        # What is being packed, and what is being unpacked.
        self.words = vec[i64]()
        self.source = vec[i64]()
        # For the solver, health is not packed with the rest, but kept here in its order.
        self.health_apart = False
        self.healths = vec[i64]()
        self.health_count: i64 = 0
        # The word in hand, the next bit of it, and its place among the words.
        self.word: i64 = 0
        self.shift: i64 = 0
        self.place: i64 = 0

    def start_packing(self) -> None:
        self.mode = PACKING
        self.word = self.shift = self.place = self.health_count = 0

    def finish_packing(self) -> i64:
        """How many of `words` it took."""
        self.next_word()
        return self.place

    def packed(self) -> tuple[int, ...]:
        return tuple([int(self.words[place]) for place in range(self.finish_packing())])

    def start_unpacking(self, source: vec[i64], place: i64) -> None:
        self.mode = UNPACKING
        self.source = source
        self.place = place
        self.word = source[place]
        self.shift = self.health_count = 0

    def reading(self, packed: tuple[int, ...]) -> Ledger:
        self.start_unpacking(vec[i64](list(packed)), 0)
        return self

    def number(self, name: str, value: i64) -> i64:
        if self.mode == PACKING:
            if -1 <= value < THREE_DIGITS - 1:
                self.put(value + 1)
            else:
                self.put_long(value)
            return value
        if self.mode == UNPACKING:
            digit = self.take()
            return digit - 1 if digit < THREE_DIGITS else self.take_long(digit)
        return self.by_name(name, value)

    def flag(self, name: str, value: bool) -> bool:
        return self.number(name, 1 if value else 0) != 0

    def note(self, name: str, value: i64) -> i64:
        """A number that only reports need. Fights that differ in notes alone go on alike."""
        return self.number(name, value) if self.with_notes else value

    def health(self, name: str, value: i64) -> i64:
        """A number that `Fight.concerns` speaks of. Every fighter has equally many."""
        if not self.health_apart:
            return self.number(name, value)
        self.health_count += 1
        if self.health_count > len(self.healths):
            self.healths = append(self.healths, 0)
        if self.mode == PACKING:
            self.healths[self.health_count - 1] = value
        return self.healths[self.health_count - 1]

    def numbers(self, name: str, values: list[int]) -> None:
        """A list of any length. A ledger that reads refills it in place."""
        if self.cursor is not None:
            self.cursor.numbers(name, values)
            return
        count = self.number(name, len(values))
        if count != len(values):
            values[:] = [0] * count
        for place in range(count):
            before: i64 = values[place]
            value = self.number(name, before)
            if value != before:
                values[place] = value

    def enter(self, name: str, place: i64) -> None:
        """What follows, up to `leave`, is about item `place` of the list `name`."""
        if self.mode == BY_NAME and self.cursor is not None:
            self.cursor.enter(name, place)

    def leave(self) -> None:
        if self.mode == BY_NAME and self.cursor is not None:
            self.cursor.stack.pop()

    def by_name(self, name: str, value: i64) -> i64:
        assert self.cursor is not None
        return self.cursor.number(name, value)

    def put(self, digit: i64) -> None:
        self.word |= digit << self.shift
        self.shift += 4
        if self.shift == WORD_BITS:
            self.next_word()

    def take(self) -> i64:
        digit = (self.word >> self.shift) & 15
        self.shift += 4
        if self.shift == WORD_BITS:
            self.next_word()
        return digit

    def next_word(self) -> None:
        self.shift = 0
        self.place += 1
        if self.mode == UNPACKING:
            self.word = self.source[self.place]
            return
        if self.place > len(self.words):
            self.words = append(self.words, 0)
        self.words[self.place - 1] = self.word
        self.word = 0

    def put_long(self, value: i64) -> None:
        digits: i64 = 3
        if -1024 <= value < 3072:
            self.put(THREE_DIGITS)
            value += 1024
        else:
            self.put(SIGN_AND_16_DIGITS)
            self.put(1 if value < 0 else 0)
            value = -value if value < 0 else value
            digits = 16
        for _ in range(digits):
            self.put(value & 15)
            value >>= 4

    def take_long(self, kind: i64) -> i64:
        negative = kind == SIGN_AND_16_DIGITS and self.take() == 1
        digits: i64 = 3 if kind == THREE_DIGITS else 16
        value: i64 = 0
        for place in range(digits):
            value |= self.take() << (4 * place)
        if kind == THREE_DIGITS:
            return value - 1024
        return -value if negative else value
