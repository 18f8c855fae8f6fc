"""The words that are not run, kept for the game master to read at the table."""

from __future__ import annotations

import re
from collections.abc import Iterable

from holmgang.files.dnd5e.statblock.block import StatBlock
from holmgang.files.dnd5e.statblock.text import title_of
from holmgang.files.reading.patterns import lazy_pattern

LONGEST = 20_000
# A trait with any of these is as good as an action.
ACTS = lazy_pattern(r"saving throw|bonus action|as an action|reaction|\bcast|\dd\d", re.IGNORECASE)


def of_ignored(block: StatBlock, ignored: Iterable[str]) -> list[str]:
    """The paragraphs that are ignored, whole or in part."""
    names = {name for line in ignored for name in (line, line.partition(" (")[0])}
    features = (
        *(*block.traits, *block.actions, *block.bonus_actions),
        *(*block.reactions, *block.legendary_actions, *block.lair_actions),
    )
    return [
        f"{feature.name}{f' ({feature.usage})' * bool(feature.usage)}. {feature.text}".strip()
        for feature in features
        if title_of(feature).name in names and feature.text
    ]


def passive_traits(block: StatBlock, ignored: Iterable[str]) -> list[str]:
    """Of those that are ignored, whole or in part."""
    names = {line.partition(" (")[0] for line in ignored}
    passive = (title_of(trait).name for trait in block.traits if not ACTS.search(trait.text))
    return [name for name in passive if name in names]


def joined(paragraphs: Iterable[str]) -> str:
    text = "\n".join(dict.fromkeys(filter(None, paragraphs)))
    if len(text) <= LONGEST:
        return text
    return f"{text[:LONGEST]}\n({len(text) - LONGEST:,} more characters are in its source.)"
