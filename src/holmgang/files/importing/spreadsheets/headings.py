"""What a column's heading means in each system."""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import cache, lru_cache

from holmgang.core.notation import tidy
from holmgang.files.games import game_named
from holmgang.files.importing.spreadsheets.games import ROWS
from holmgang.files.reading import nordic_words
from holmgang.files.reading.document import squeezed
from holmgang.files.reading.fields import models_under
from holmgang.files.reading.lengths import UNITS

# A meaning is a fighter's key, `key.inner` for one under it, or `arm.key` for one of a weapon's.
# Each is also headed by its last part, and by the Nordic words for that.
SHARED = {
    "name": "character character_name pc_name npc hero rollperson karaktär rollfigur karakter"
    " rollefigur hjälte helt",
    "use": "monster monsters creature creatures foe foes enemy enemies varelse fiende fiender"
    " motståndare skapning vesen motstander",
    "count": "number qty quantity amount how_many st stk",
    "notes": "note comment comments remarks description kommentar kommentarer beskrivning"
    " beskrivelse",
    "player": "players played_by player_name pc spelare spiller spelas_av",
    "system": "game spel spill",
    "tactics": "",
    "prefers": "",
    "morale": "",
    "secret": "",
    "shield": "",
    "cover": "",
    "arm.weapon": "weapons attack attacks weapon_name attack_name vapen våpen attacker anfall"
    " angrep",
    "arm.damage": "dmg weapon_damage attack_damage damage_dice vapenskada våpenskade",
}
NAMING = ("name", "use", "class")
LONGEST = 60
ASIDE = re.compile(r"\s*[(\[]([^()\[\]]*)[)\]]$")


@dataclass(frozen=True)
class Heading:
    meaning: str
    # Which weapon it is about, if it says: 2 in `Damage 2`.
    number: int = 0
    unit: str = ""


@cache
def meanings(system: str) -> dict[str, str]:
    found: dict[str, str] = {}
    models = models_under(game_named(system).fighter)
    declared = {word: key for model in models for word, key in model.own_spellings().items()}
    for meaning, others in (SHARED | ROWS[system].headings).items():
        own = meaning.rpartition(".")[2]
        nordic = [*nordic_words.WORDS.get(own, ()), *(w for w in declared if declared[w] == own)]
        for word in (own, *nordic, *nordic_words.as_typed(others)):
            found.setdefault(squeezed(word), meaning)
    return found


@lru_cache(maxsize=4096)
def heading(text: str, system: str) -> Heading | None:
    if len(text) > LONGEST:
        return None
    words = tidy(text).lower().strip("*:. ")
    if words in ("#", "no", "nr"):
        # As often the row's number as a count.
        return None
    known, unit = meanings(system), ""
    if aside := ASIDE.search(words):
        unit = next(
            (name for name in UNITS if re.fullmatch(rf"(?:{UNITS[name]})\.?", aside[1])), ""
        )
        if unit or aside[1] in ("max", "avg", "average", "s") or aside[1] in known:
            words = words[: aside.start()]
    words = squeezed(re.sub(r"[.#/]", " ", words))
    if words in known:
        return Heading(known[words], unit=unit)
    # `Damage 2`, or `Weapon 2 damage`.
    if parts := re.fullmatch(r"(\D+)([1-9]\d?)(\D*)", words):
        first = known.get(parts[1], "")
        last = "arm.weapon" if known.get(parts[3]) == "name" else known.get(parts[3], "")
        meaning = last if parts[3] and first == "arm.weapon" else "" if parts[3] else first
        if meaning.startswith("arm."):
            return Heading(meaning, int(parts[2]), unit)
    return None


def understood(cells: list[str], system: str) -> list[str]:
    return [found.meaning for cell in cells if (found := heading(cell, system))]


def weight(cells: list[str]) -> int:
    """How many headings there are in the system that fits best, or 0 if these are no headings."""
    best = max((understood(cells, system) for system in ROWS), key=len)
    numbers = sum(bool(re.fullmatch(r"[-+]?[\d.,/]+", cell)) for cell in cells)
    names = any(meaning in NAMING for meaning in best)
    return len(set(best)) if (names or len(set(best)) >= 4) and numbers < len(best) / 2 else 0


def systems_for(cells: list[str]) -> list[str]:
    """Those that understand most of the headings."""
    counts = {system: len(understood(cells, system)) for system in ROWS}
    return [system for system, count in counts.items() if count == max(counts.values())]
