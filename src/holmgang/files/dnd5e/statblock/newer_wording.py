"""Puts the newer books' wordings in those of 2014, which the reader knows."""

from __future__ import annotations

import re
from dataclasses import replace

from holmgang.core.messages import Message
from holmgang.files.dnd5e.statblock.block import Feature, StatBlock
from holmgang.files.reading.patterns import lazy_pattern

WARNING = Message(
    "it is in the 2024 layout: its numbers and attacks are read, but 2014 rules will apply"
)
ABILITY = "Strength|Dexterity|Constitution|Intelligence|Wisdom|Charisma"
SIGNS = lazy_pattern(rf"(?:Melee|Ranged) Attack Roll:|(?:{ABILITY}) Saving Throw: ?DC", re.I)
LENGTH = r"\d{1,4}(?:/\d{1,4})? ?(?:ft\b\.?|feet)"
ATTACK = lazy_pattern(
    r"(?P<kind>Melee or Ranged|Melee|Ranged) Attack(?: Roll)?: ?"
    r"(?P<bonus>[-+\u2212\u2013] ?\d{1,2})(?: to hit)?(?P<aside> \([^()]*\))?,"
    rf" (?P<far>(?:reach|range) {LENGTH}(?: or range {LENGTH})?)"
    r"\.? (?:Hit: ?|(?=\d))",
    re.I,
)
SAVE = lazy_pattern(
    rf"(?P<ability>{ABILITY}) Saving Throw: ?DC (?P<dc>\d+), (?P<whom>[^.]{{1,200}})\. "
    r"Failure: (?P<failure>[^.]{1,300})\.(?P<half> Success: Half damage(?: only)?\.)?(?P<rest>.*)",
    re.I,
)
DAMAGE = lazy_pattern(r"(?:(?: plus )?\d+(?: \([^()]*\))? \w+ damage)+", re.I)
SPELLS = lazy_pattern(
    r"(?P<who>[\w' -]{1,60}) casts one of the following spells,(?: requiring [^.:]{1,60}? and)?"
    rf" using (?P<ability>{ABILITY}) as (?:the|its) spellcasting ability"
    r"(?P<numbers> \([^()]*\))?:",
    re.I,
)
NIMBLE = lazy_pattern(r"[\w' -]{1,60} takes the Disengage or Hide action\.")
REWORDED = (
    (r"\bhas the Prone condition", "is knocked prone"),
    (r"\bhas the (\w+) condition", r"is \1"),
    (r"(?<=\(escape DC \d\d\)) from [\w ]{1,40}(?=\.)", ""),
    (r"\bif the swarm is Bloodied", "if the swarm has half of its hit points or fewer"),
    (r"\battacks, using ([^.]{1,100}?) in any combination", r"attacks with \1"),
    (r"(?<=foot)-long, (\d+)-foot-wide Line", r" line that is \1 feet wide"),
)


def in_older_words(block: StatBlock) -> tuple[StatBlock, list[str]]:
    """With the warning, if it is written for the rules of 2024."""
    casting = [feature for feature in block.actions if SPELLS.match(feature.text)]
    nimble = [feature for feature in block.bonus_actions if NIMBLE.fullmatch(feature.text)]
    nimble = [feature for feature in nimble if feature.name == "Nimble Escape"]
    block = replace(
        block,
        traits=[*block.traits, *map(as_a_trait, casting), *(Feature(f.name) for f in nimble)],
        actions=[feature for feature in block.actions if not SPELLS.match(feature.text)],
        bonus_actions=[feature for feature in block.bonus_actions if feature not in nimble[:1]],
    )
    parts = ("traits", "actions", "bonus_actions", "reactions", "legendary_actions")
    texts = [feature.text for part in parts for feature in getattr(block, part)]
    if not any(SIGNS.search(text) or ATTACK.match(text) for text in texts):
        return block, []
    for part in parts:
        features = [replace(each, text=reworded(each.text)) for each in getattr(block, part)]
        block = replace(block, **{part: features})  # type: ignore[arg-type]
    return block, [WARNING]


def as_a_trait(casting: Feature) -> Feature:
    opening = (
        r"Its spellcasting ability is \g<ability>\g<numbers>."
        r" It can innately cast the following spells:"
    )
    return replace(casting, text=SPELLS.sub(opening, casting.text, 1))


def reworded(text: str) -> str:
    text = " ".join(text.split())
    for pattern, older in REWORDED:
        text = re.sub(pattern, older, text)
    if attack := ATTACK.match(text):
        roll = f"{attack['kind']} Weapon Attack: {attack['bonus']} to hit{attack['aside'] or ''}"
        return f"{roll}, {attack['far']}, one target. Hit: {text[attack.end() :]}"
    save = SAVE.fullmatch(text)
    return as_a_save(save) if save else text


def as_a_save(save: re.Match[str]) -> str:
    throw = f"a DC {save['dc']} {save['ability']} saving throw"
    whom = re.sub(r"in a (\d+)-foot Emanation originating from", r"within \1 feet of", save["whom"])
    if whom.lower().startswith("one "):
        whom = re.sub(r"(?i)\bthe [\w' -]+ can see", "it can see", whom)
        whom = f"It targets {whom}{' of it' * whom.endswith('feet')}. The target"
    damage = DAMAGE.match(save["failure"])
    befalls = save["failure"][damage.end() if damage else 0 :]
    befalls = re.sub(
        r"(?i)^(,? and )?the target is", lambda m: " and be" if m[1] else "be", befalls
    )
    if damage and save["half"] and not befalls:
        halved = "on a failed save, or half as much damage on a successful one"
        return f"{whom} must make {throw}, taking {damage[0]} {halved}.{save['rest']}"
    if damage and save["half"]:
        befalls = befalls.replace(" and be", " and is", 1)
        return (
            f"{whom} must make {throw}. On a failed save, a creature takes {damage[0]}{befalls}."
            f" On a successful save, it takes half as much damage.{save['rest']}"
        )
    taken = f"take {damage[0]}" if damage else ""
    return f"{whom} must succeed on {throw} or {taken}{befalls}.{save['half'] or ''}{save['rest']}"
