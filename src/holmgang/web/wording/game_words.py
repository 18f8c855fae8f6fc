"""A game's words for the engine's keys, in English. `labels.po` has the other languages."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class GameWords:
    """They are added to those of `common`.

    `choices`, `rolls` and `reminders` go by a question's `why`, and the first sentence whose blanks
    can all be filled is said. `who` is asked, and `whom` is the other one concerned. `using` is
    something of its own, and `threat` the other's. `actor` is whom a question to the game master
    is about.
    """

    # The catalogue of the game's narrator, whose words are used here too.
    domain: str = "common"
    # Numbers, conditions, outcomes, and the kinds of choice and roll.
    terms: Mapping[str, str] = field(default_factory=dict)
    # By an option's verb.
    options: Mapping[str, str] = field(default_factory=dict)
    # For a verb that is a message about another verb, by its template. `option` is the other's.
    modifiers: Mapping[str, str] = field(default_factory=dict)
    choices: Mapping[str, list[str]] = field(default_factory=dict)
    rolls: Mapping[str, list[str]] = field(default_factory=dict)
    reminders: Mapping[str, list[str]] = field(default_factory=dict)
    # For a roll that was left to the machine.
    roll_reminders: Mapping[str, list[str]] = field(default_factory=dict)
    # The key that a roll's sentences have in place of its `why`, by its `why` and `using`.
    special_rolls: Mapping[tuple[str, str | None], str] = field(default_factory=dict)
    # The names of weapons that are ours, and not the file's.
    weapons: tuple[str, ...] = ()
    # What can give a roll advantage or disadvantage.
    reasons: Mapping[str, str] = field(default_factory=dict)
    # More ways to type a key.
    abbreviations: Mapping[str, list[str]] = field(default_factory=dict)
