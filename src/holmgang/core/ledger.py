"""Packing and unpacking state.

Whatever has state names each part of it once, in a method `state(ledger)`:

    self.wounds = ledger.number("wounds", self.wounds)

A ledger that writes takes the value and gives it back; one that reads gives back what it holds.
So packing and unpacking cannot drift apart.
"""

from __future__ import annotations

from mypy_extensions import i64


class Ledger:
    def number(self, name: str, value: i64) -> i64:
        raise NotImplementedError

    def flag(self, name: str, value: bool) -> bool:
        return self.number(name, 1 if value else 0) != 0

    def numbers(self, name: str, values: list[int]) -> None:
        """A list of any length. A ledger that reads refills it in place."""
        raise NotImplementedError

    def note(self, name: str, value: i64) -> i64:
        """A number that only reports need. Fights that differ in notes alone go on alike."""
        return self.number(name, value)

    def enter(self, name: str, place: i64) -> None:
        """What follows, up to `leave`, is about item `place` of the list `name`."""

    def leave(self) -> None:
        pass


class Packer(Ledger):
    def __init__(self) -> None:
        self.packed: list[int] = []

    def number(self, name: str, value: i64) -> i64:
        self.packed.append(value)
        return value

    def numbers(self, name: str, values: list[int]) -> None:
        self.packed.append(len(values))
        self.packed.extend(values)


class Unpacker(Ledger):
    def __init__(self, packed: list[int]) -> None:
        self.packed = packed
        self.place: i64 = 0

    def number(self, name: str, value: i64) -> i64:
        self.place += 1
        return self.packed[self.place - 1]

    def numbers(self, name: str, values: list[int]) -> None:
        count = self.number(name, 0)
        values[:] = self.packed[self.place : self.place + count]
        self.place += count
