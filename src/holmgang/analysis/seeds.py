"""Checks on the numbers that callers give."""

from __future__ import annotations

import operator
import os
from typing import SupportsIndex

from holmgang.core.dice_sources import LARGEST_SEED
from holmgang.core.errors import InputError, wrong_type
from holmgang.core.messages import Message

MOST_FIGHTS = 10**12


def checked(name: str, value: object, least: int, most: int) -> int:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if isinstance(value, bool) or not isinstance(value, SupportsIndex):
        raise wrong_type(Message("a whole number for {name}", name=name), value)
    if not least <= operator.index(value) <= most:
        raise InputError(
            Message(
                "{name} must be from {least} to {most:,}, not {found}",
                name=name,
                least=least,
                most=most,
                found=str(value),
            )
        )
    return operator.index(value)


def seed_or_new(seed: int | None) -> int:
    """A new seed is short enough to type again."""
    if seed is None:
        return int.from_bytes(os.urandom(4)) % 10**9
    return checked(Message("the seed"), seed, 0, LARGEST_SEED)
