"""Packed states, each kept once and known by its number.

A hash table in flat arrays: with a dict of tuples, most of the solver's time went to allocation.
"""

from __future__ import annotations

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

EMPTY: Final = -1


def stirred(hash: i64, half: i64) -> i64:
    """Within 63 bits, since i64 must not overflow."""
    product = (hash + half) * 0x5BD1E995
    return (product ^ (product >> 31)) & 0x7FFFFFFF


def filled(size: i64, value: i64) -> vec[i64]:
    return vec[i64]([value] * size)


class StateStore:
    def __init__(self) -> None:
        self.words = vec[i64]()
        # Where each state's words begin, and last where the next one's will.
        self.starts = filled(1, 0)
        self.count: i64 = 0
        # Each is a hash above a state's number, or EMPTY.
        self.slots = filled(1024, EMPTY)

    def bytes(self) -> i64:
        return 8 * (len(self.words) + len(self.starts) + len(self.slots))

    def number_of(self, words: vec[i64], length: i64) -> i64:
        """A state that is new gets the next number."""
        hash: i64 = 0
        for place in range(length):
            hash = stirred(stirred(hash, words[place] & 0x3FFFFFFF), words[place] >> 30)
        slots = self.slots
        last = len(slots) - 1
        slot = hash & last
        while slots[slot] != EMPTY:
            number = slots[slot] & 0x7FFFFFFF
            if slots[slot] >> 31 == hash and self.holds(number, words, length):
                return number
            slot = (slot + 1) & last
        slots[slot] = (hash << 31) | self.count
        for place in range(length):
            self.words = append(self.words, words[place])
        self.starts = append(self.starts, len(self.words))
        self.count += 1
        if 2 * self.count > last:
            self.grow()
        return self.count - 1

    def holds(self, number: i64, words: vec[i64], length: i64) -> bool:
        start = self.starts[number]
        if self.starts[number + 1] - start != length:
            return False
        kept = self.words
        for place in range(length):
            if kept[start + place] != words[place]:
                return False
        return True

    def grow(self) -> None:
        slots = filled(2 * len(self.slots), EMPTY)
        last = len(slots) - 1
        for entry in self.slots:
            if entry != EMPTY:
                slot = (entry >> 31) & last
                while slots[slot] != EMPTY:
                    slot = (slot + 1) & last
                slots[slot] = entry
        self.slots = slots
