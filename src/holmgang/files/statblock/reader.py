"""Puts a fighter together from a stat block. Whatever is not run is named under `ignored`."""

from __future__ import annotations

import re

from holmgang.files.dnd5e import traits
from holmgang.files.dnd5e.values import ABILITY_NAMES
from holmgang.files.document import folded
from holmgang.files.statblock import lines
from holmgang.files.statblock.attacks import Attack, read_attack
from holmgang.files.statblock.block import Entry, Feature, Reading, StatBlock, in_part
from holmgang.files.statblock.damage import misprints
from holmgang.files.statblock.multiattack import Multiattack, fills_both_hands
from holmgang.files.statblock.text import plain, sentences, title_of
from holmgang.systems.dnd5e import terms

SAVES = {**ABILITY_NAMES, **{ability: ability for ability in terms.ABILITIES}}
SKILLS = {skill.replace("_", " "): skill for skill in terms.SKILLS}
MAGICAL_WEAPONS = re.compile(r"[\w' -]+ weapon attacks are magical")
ALREADY_COUNTED = re.compile(r"\((?:already )?included in (?:the|its) attacks?\)$")


def read(block: StatBlock) -> Reading:
    ignored: list[str] = []
    entry = read_head(block, ignored)
    entry["traits"], magical = read_traits(block, ignored)
    attacks, routines = read_actions(block, ignored)
    for attack in attacks:
        if magical and not attack.is_spell:
            attack.entry["magical"] = True
    names = [attack.entry["name"] for attack in attacks]
    for kind, features in (
        ("reaction", block.reactions),
        ("legendary action", block.legendary_actions),
    ):
        for feature in features:
            name = title_of(feature).name
            ignored.append(f"{name} ({kind})" if name in names else name)
    entry = {key: value for key, value in entry.items() if value not in (None, "", [], {})}
    # Even an empty list is kept, or the fighter would be given an unarmed strike.
    entry["attacks"] = [attack.entry for attack in attacks]
    if routines:
        entry["multiattack"] = routines if len(routines) > 1 else routines[0]
    if ignored:
        entry["ignored"] = list(dict.fromkeys(ignored))
    warnings = [
        f"{title_of(action).name}: {doubt}"
        for action in block.actions
        if title_of(action).name in names
        for doubt in misprints(plain(action.text))
    ]
    return Reading(entry, warnings)


def read_head(block: StatBlock, ignored: list[str]) -> Entry:
    speeds = lines.speeds(block.speed, ignored)
    return {
        "name": block.name,
        "size": plain(block.size),
        "type": plain(block.type).partition(" ")[0],
        "cr": block.cr,
        "ac": lines.armour_class(block.armour, ignored),
        "hp": block.hp,
        "hit_dice": block.hit_dice,
        "speed": speeds["walk"] if list(speeds) == ["walk"] else speeds,
        "abilities": {ability: block.abilities.get(ability, 10) for ability in terms.ABILITIES},
        "saves": lines.bonuses("Saving throw", block.saves, SAVES, ignored),
        "skills": lines.bonuses("Skill", block.skills, SKILLS, ignored),
        "senses": lines.senses(block.senses, ignored),
        "resistances": lines.defences("Resistance", block.resistances, ignored),
        "immunities": lines.defences("Immunity", block.immunities, ignored),
        "vulnerabilities": lines.defences("Vulnerability", block.vulnerabilities, ignored),
        "condition_immunities": lines.conditions(block.condition_immunities, ignored),
    }


def read_traits(block: StatBlock, ignored: list[str]) -> tuple[list[str], bool]:
    """The traits that the engine knows by name, and whether another makes the weapons magical."""
    known: list[str] = []
    magical = False
    for trait in block.traits:
        name = title_of(trait).name
        said = sentences(plain(trait.text))
        if not is_at_will(trait, block):
            ignored.append(name)
        elif (
            not traits.is_ignored(name)
            and not traits.RUNNING.get(traits.KNOWN[folded(name)], traits.Record()).needs
        ):
            known.append(traits.KNOWN[folded(name)])
        else:
            magical = magical or any(map(makes_weapons_magical, said))
            if not said or not all(map(is_in_the_attacks, said)):
                ignored.append(name)
    return known, magical


def is_in_the_attacks(sentence: str) -> bool:
    return bool(MAGICAL_WEAPONS.fullmatch(sentence) or ALREADY_COUNTED.search(sentence))


def makes_weapons_magical(sentence: str) -> bool:
    return is_in_the_attacks(sentence) and MAGICAL_WEAPONS.match(sentence) is not None


def is_at_will(feature: Feature, block: StatBlock) -> bool:
    """A shape-changer stays in the form that its name gives, or else in its hybrid or own form."""
    title = title_of(feature)
    if title.limited or not title.only_in_forms:
        return not title.limited
    name = plain(block.name)
    own = re.findall(r"\w+", f"{name} {plain(block.type).partition(' ')[0]}")
    # A were-creature's type is humanoid, yet it fights as a hybrid.
    forms = re.findall(r"(\w+) form", name) or {"hybrid", "true", *own} - {"humanoid"}
    allowed = re.findall(r"\w+", title.only_in_forms)
    return any(form in allowed or f"{form}oid" in allowed for form in forms)


def read_actions(block: StatBlock, ignored: list[str]) -> tuple[list[Attack], list[list[str]]]:
    usable = [action for action in block.actions if is_at_will(action, block)]
    combined = next((a for a in usable if folded(title_of(a).name) == "multiattack"), None)
    wording = plain(combined.text) if combined else ""
    hand_free = "shield" not in plain(block.armour) and not fills_both_hands(wording)
    attacks: list[Attack] = []
    idle: list[str] = []
    left_out: list[str] = []
    for action in block.actions:
        if action is combined:
            continue
        name = title_of(action).name
        if action in usable and (attack := read_attack(name, plain(action.text), hand_free)):
            attacks.append(attack)
            left_out += in_part(name, attack.left_out)
        else:
            idle.append(name)
            left_out.append(name)
    multiattack = Multiattack([attack.entry for attack in attacks], idle)
    multiattack.read(wording, " ".join(plain(trait.text) for trait in block.traits))
    if combined and not multiattack.routines:
        ignored.append("Multiattack")
    else:
        ignored += in_part("Multiattack", multiattack.left_out)
    ignored += left_out
    return attacks, multiattack.written()
