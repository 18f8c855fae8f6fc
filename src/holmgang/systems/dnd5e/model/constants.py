"""The game's fixed lists. Saved fights hold places in them, so new items go at the end."""

from __future__ import annotations

from typing import Final

ABILITIES: Final = ("str", "dex", "con", "int", "wis", "cha")
STR: Final = 0
DEX: Final = 1
CON: Final = 2
WIS: Final = 4
NO_ABILITY: Final = -1

SKILLS: Final = {
    "athletics": "str",
    "acrobatics": "dex",
    "stealth": "dex",
    "perception": "wis",
    "investigation": "int",
    "medicine": "wis",
    "sleight_of_hand": "dex",
    "arcana": "int",
    "history": "int",
    "nature": "int",
    "religion": "int",
    "animal_handling": "wis",
    "insight": "wis",
    "survival": "wis",
    "deception": "cha",
    "intimidation": "cha",
    "performance": "cha",
    "persuasion": "cha",
}
# A check is of a bare ability or of a skill.
CHECKS: Final = [*ABILITIES, *SKILLS]
ATHLETICS: Final = 6
ACROBATICS: Final = 7
STEALTH: Final = 8
PERCEPTION: Final = 9
INVESTIGATION: Final = 10
MEDICINE: Final = 11

DAMAGE_TYPES: Final = (
    "acid",
    "bludgeoning",
    "cold",
    "fire",
    "force",
    "lightning",
    "necrotic",
    "piercing",
    "poison",
    "psychic",
    "radiant",
    "slashing",
    "thunder",
    "untyped",
)
BLUDGEONING: Final = 1
FIRE: Final = 3
PIERCING: Final = 7
POISON_DAMAGE: Final = 8
RADIANT: Final = 10

# What a blow is made of, for the defences that stop only ordinary weapons.
MAGICAL: Final = 1
SILVERED: Final = 2
ADAMANTINE: Final = 4
OF_A_SPELL: Final = 8
OF_THE_GOOD: Final = 16

SIZES: Final = ("tiny", "small", "medium", "large", "huge", "gargantuan")
SMALL: Final = 1
MEDIUM: Final = 2
GARGANTUAN: Final = 5
CREATURE_TYPES: Final = (
    "humanoid",
    "aberration",
    "beast",
    "celestial",
    "construct",
    "dragon",
    "elemental",
    "fey",
    "fiend",
    "giant",
    "monstrosity",
    "ooze",
    "plant",
    "swarm",
    "undead",
)

# What a creature can be beside its type. Three follow from what it wears and wields.
KINDS: Final = (
    *CREATURE_TYPES,
    "elf",
    "demon",
    "shapechanger",
    "armoured",
    "in_metal",
    "armed",
    "good",
    "ghoul",
    "inorganic",
)
ARMOURED: Final = 1 << 18
IN_METAL: Final = 1 << 19

# Among a creature's languages
ALL_LANGUAGES: Final = "all"

COVERS: Final = ("none", "half", "three_quarters", "total")
THREE_QUARTERS: Final = 2
TOTAL_COVER: Final = 3

# A creature's flags: one bit for each condition, and then for whatever else sways a rule.
# Most creatures have none most of the time, and the rules skip their lists of cases for those.
CONDITIONS: Final = (
    "blinded",
    "charmed",
    "deafened",
    "frightened",
    "grappled",
    "incapacitated",
    "invisible",
    "paralyzed",
    "petrified",
    "poisoned",
    "prone",
    "restrained",
    "stunned",
    "unconscious",
    "exhaustion",
)
BLINDED: Final = 1 << 0
CHARMED: Final = 1 << 1
DEAFENED: Final = 1 << 2
FRIGHTENED: Final = 1 << 3
GRAPPLED: Final = 1 << 4
INCAPACITATED: Final = 1 << 5
INVISIBLE: Final = 1 << 6
PARALYZED: Final = 1 << 7
PETRIFIED: Final = 1 << 8
POISONED: Final = 1 << 9
PRONE: Final = 1 << 10
RESTRAINED: Final = 1 << 11
STUNNED: Final = 1 << 12
UNCONSCIOUS: Final = 1 << 13
EXHAUSTED: Final = 1 << 14
ANY_CONDITION: Final = (1 << 15) - 1

SURPRISED: Final = 1 << 15
HIDDEN: Final = 1 << 16
FLEEING: Final = 1 << 17
DODGING: Final = 1 << 18
HELPED: Final = 1 << 19
ATTACKS_BETTER: Final = 1 << 20
ATTACKS_WORSE: Final = 1 << 21
EASIER_TO_HIT: Final = 1 << 22
HARDER_TO_HIT: Final = 1 << 23
NO_REACTIONS: Final = 1 << 24
NO_HEALING: Final = 1 << 25
PACK_TACTICS: Final = 1 << 26
MAGIC_RESISTANCE: Final = 1 << 27
KEEN_SENSES: Final = 1 << 28
BONUS_DASH: Final = 1 << 29
BONUS_DISENGAGE: Final = 1 << 30
BONUS_HIDE: Final = 1 << 31
ASSASSINATE: Final = 1 << 32
BLOOD_FRENZY: Final = 1 << 33
ECHOLOCATION: Final = 1 << 34
EVASION: Final = 1 << 35
FLYBY: Final = 1 << 36
RAMPAGE: Final = 1 << 37
REACTIVE: Final = 1 << 38
RECKLESS: Final = 1 << 39
SHUNS_LIGHT: Final = 1 << 40
SHUNS_SUN: Final = 1 << 41
SIGHTLESS: Final = 1 << 42
SWARM: Final = 1 << 43
UNDEAD_FORTITUDE: Final = 1 << 44
# It has not had a turn yet; kept only where someone can make use of that.
UNREADY: Final = 1 << 45
# It has taken damage that stops its regeneration.
SEARED: Final = 1 << 46
ATTACKS_RECKLESSLY: Final = 1 << 47
LOOKS_AWAY: Final = 1 << 48
# One action or bonus action a turn, one attack, and no reactions.
SLOWED: Final = 1 << 49
HALF_SPEED: Final = 1 << 50
WEAKENED: Final = 1 << 51
# Its surprise is over, but Surprise Attack holds for the rest of the round.
WAS_SURPRISED: Final = 1 << 52
# Something that worsens began on this turn of its own.
JUST_AFFLICTED: Final = 1 << 53
# It has statuses, so the rules must look through them and at its `knacks`.
UNUSUAL: Final = 1 << 54
# It is swallowed, banished, ethereal or underground.
CUT_OFF: Final = 1 << 55
# Something else decides its turn.
COMPELLED: Final = 1 << 56
# It knocks out where it would have killed in melee.
MERCIFUL: Final = 1 << 57
# It has attacked or been hurt since its last turn; kept only where that keeps something going.
FOUGHT: Final = 1 << 58
NO_REST: Final = 1 << 59
# It has taken fire damage since its last turn; kept only for something with heads to regrow.
SCORCHED: Final = 1 << 60

# What an effect is, for those who resist or cure such things. The conditions come first.
TAGS: Final = (
    *CONDITIONS,
    *("poison", "disease", "curse", "sleep", "web", "turning", "illusion", "shapechange", "spell"),
)
POISON: Final = 1 << 15
DISEASE: Final = 1 << 16
CURSE: Final = 1 << 17
WEB: Final = 1 << 19
A_SPELL: Final = 1 << 23

HELPLESS: Final = PARALYZED | PETRIFIED | STUNNED | UNCONSCIOUS
HELD_FAST: Final = HELPLESS | GRAPPLED | RESTRAINED


def conditions_in(flags: int) -> tuple[str, ...]:
    return tuple([name for bit, name in enumerate(CONDITIONS) if flags >> bit & 1])
