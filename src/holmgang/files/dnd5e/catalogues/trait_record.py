"""What a trait that is known by name gives."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class TraitRecord:
    """The flags that a trait gives, the keys that it takes, and the usual values of those."""

    trait_flags: int = 0
    flags: int = 0
    needs: tuple[str, ...] = ()
    usual: tuple[tuple[str, Any], ...] = ()
    # What it always has, in the keys of a lasting effect; and where, if not everywhere.
    always: Mapping[str, Any] | None = None
    only_in: tuple[str, ...] = ()
    not_in: tuple[str, ...] = ()
    # The actions that it gives. Here and in `always`, "$dc" stands for the trait's key `dc`.
    actions: tuple[Mapping[str, Any], ...] = ()
    # How it runs otherwise than it is written.
    simplified: str = ""
