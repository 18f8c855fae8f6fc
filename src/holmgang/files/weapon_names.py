"""What a weapon's name suggests, for games that have no list of weapons to look it up in."""

from __future__ import annotations

import re

from holmgang.core.messages import Message
from holmgang.files.warnings import Warnings

# In English, Swedish and Norwegian, each of which joins words: longbow, långbåge, kastespyd.
SHOT = re.compile(
    r"(?:(?<!\bel)(?<!rain)bows?|slings?|slingshot|gun|pistol|musket|rifle|arbalest"
    r"|båge|armborst|slunga|musköt|gevär|bue|armbrøst|slynge|gevær)\b"
)
THROWN = re.compile(r"\b(?:throw|kast|javelin|darts?\b|shuriken)")
SHIELD = re.compile(r"(?:\w+ )?(?:shield|buckler|sköld|skjold)")


def without_kind(number: int, name: str, is_aimed: bool = False) -> Warnings:
    """For one of a fighter's `weapons` that has no `kind`. `is_aimed` if its other keys say so."""
    words = name.casefold()
    if SHIELD.fullmatch(words):
        advice = Message("give the fighter `shield: true`")
    elif THROWN.search(words):
        advice = Message("say `kind: thrown`")
    elif is_aimed or SHOT.search(words):
        advice = Message("say `kind: shot`")
    else:
        return
    cause = Message(
        "{name!r} has no `kind`, so it is a melee weapon; {advice},"
        " or say `kind: melee` if that is meant",
        name=name,
        advice=advice,
    )
    yield ("weapons", number), cause
