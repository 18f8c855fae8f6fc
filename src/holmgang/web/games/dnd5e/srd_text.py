"""The reference document's own words for a monster or a spell."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache, lru_cache
from typing import Any

from holmgang.files.dnd5e import srd
from holmgang.files.dnd5e.bestiary import monsters
from holmgang.files.dnd5e.statblock.text import title_of
from holmgang.files.dnd5e.values import ABILITY_NAMES


def stem(name: str) -> str:
    """`Bite (swallow)` and `Breath Weapons: Fire` are parts of what the book has one name for."""
    return name.partition(" (")[0].partition(": ")[0]


@cache
def by_build() -> dict[tuple[object, ...], list[str]]:
    found: dict[tuple[object, ...], list[str]] = {}
    for index in srd.names("monsters"):
        record = srd.record("monsters", index)
        build = (record["challenge_rating"], *(record[long] for long in ABILITY_NAMES))
        found.setdefault(build, []).append(index)
    return found


def monster_behind(block: Mapping[str, Any]) -> str | None:
    """A save keeps no note of where a stat block came from, and a monster may be renamed.

    So it is known by its name and challenge, or else by its challenge, scores and attacks.
    """
    if block.get("cr") is None:
        return None
    named = monsters.called(block["name"])
    if named and srd.record("monsters", named[0])["challenge_rating"] == block["cr"]:
        return named[0]
    build = (block["cr"], *(block["abilities"][short] for short in ABILITY_NAMES.values()))
    has = {stem(part["name"]) for key in ("attacks", "actions") for part in block.get(key, [])}
    fit = [index for index in by_build().get(build, []) if has & paragraphs(index).keys()]
    return max(fit, key=lambda index: len(has & paragraphs(index).keys()), default=None)


@cache
def paragraphs(index: str) -> dict[str, str]:
    """By the stem of each one's name. Those with one name, as for two forms, are put together."""
    block = monsters.block_for(index)
    found: dict[str, list[str]] = {}
    for feature in (*block.traits, *block.actions, *block.reactions, *block.legendary_actions):
        found.setdefault(stem(title_of(feature).name), []).append(feature.text)
    return {name: "\n".join(dict.fromkeys(texts)) for name, texts in found.items()}


def of_monster(block: Mapping[str, Any]) -> dict[str, str]:
    index = monster_behind(block)
    return paragraphs(index) if index else {}


def of_form(name: str) -> dict[str, str]:
    named = monsters.called(name)
    return paragraphs(named[0]) if named else {}


@lru_cache(maxsize=1000)
def of_spell(name: str) -> str:
    spell = srd.spell(name)
    return "\n".join([*spell.get("desc", []), *spell.get("higher_level", [])])
