"""The words that are not run, kept for the game master to read at the table."""

from __future__ import annotations

from collections.abc import Iterable

from holmgang.files.statblock.block import StatBlock
from holmgang.files.statblock.text import title_of

LONGEST = 20_000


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


def joined(paragraphs: Iterable[str]) -> str:
    text = "\n".join(dict.fromkeys(filter(None, paragraphs)))
    if len(text) <= LONGEST:
        return text
    return f"{text[:LONGEST]}\n({len(text) - LONGEST:,} more characters are in its source.)"
