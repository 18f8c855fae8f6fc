"""Reads the files of the classes and races, and fills in the numbers that they leave open.

In those files, keys that are levels make a table: `{1: 2, 9: 3}` is 2 up to level 8, and then 3.
`$name` is one of the character's numbers, such as `$level`, `$prof`, `$wis` or `$dc_wis`.

A feature has a `name` and a `level`, and `sub: true` if it is the subclass's. Then either:
- `quiet: true`, if it has no bearing on a fight;
- `ignored: true`, or the part of it that does not run;
- `pick`, the key that chooses `count` of its `options`, which are features themselves;
- what it gives: the keys in `FEATURE_KEYS`, or `given: true` if the class's own keys or another
  feature have it all. `simplified` says how it runs otherwise than written. `unless` names the
  gear that it does not work with.
"""

from __future__ import annotations

import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from string import Template
from typing import Any

from holmgang.files.reading.document import parse, read_text

Data = dict[str, Any]
FEATURE_KEYS = (
    *("actions", "always", "trait", "expanded", "pool", "spells", "prepared", "cantrips"),
    *("secrets", "attacks", "ac", "unarmoured", "hp", "speed", "flies", "darkvision", "saves"),
    *("skills", "expertise", "scores", "resistances", "immunities", "tags", "beasts", "casts"),
    *("free_spells", "pact_weapon", "unburdened", "amends", "languages"),
)


@cache
def text_of(name: str) -> str:
    return read_text(Path(__file__).with_name("data") / f"{name}.yaml")


@cache
def data_of(name: str) -> Data:
    return dict(parse(text_of(name), f"{name}.yaml").data)


def at_level(value: Any, level: int) -> Any:
    if isinstance(value, list):
        return [at_level(item, level) for item in value]
    if not isinstance(value, dict):
        return value
    if value and all(str(key).isdigit() for key in value):
        reached = [item for key, item in value.items() if int(key) <= level]
        return at_level(reached[-1], level) if reached else None
    found = {key: at_level(item, level) for key, item in value.items()}
    return {key: item for key, item in found.items() if item is not None}


def filled(value: Any, numbers: Mapping[str, object]) -> Any:
    if isinstance(value, list):
        return [filled(item, numbers) for item in value]
    if isinstance(value, dict):
        return {key: filled(item, numbers) for key, item in value.items()}
    if not isinstance(value, str) or "$" not in value:
        return value
    text = Template(value).substitute(numbers).replace("+-", "-")
    text = re.sub(r"(\d+)\*(\d+)", lambda found: str(int(found[1]) * int(found[2])), text)
    if re.fullmatch(r"[-+\d]+", text):
        return sum(map(int, re.findall(r"[-+]?\d+", text)))
    return text
