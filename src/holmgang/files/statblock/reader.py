"""Puts a fighter together from a stat block. Whatever is not run is named under `ignored`."""

from __future__ import annotations

from holmgang.files.dnd5e.values import ABILITY_NAMES
from holmgang.files.statblock import lines
from holmgang.files.statblock.actions import read_actions, read_reactions
from holmgang.files.statblock.block import Entry, Reading, StatBlock
from holmgang.files.statblock.damage import misprints
from holmgang.files.statblock.kit import Kit
from holmgang.files.statblock.legendary import read_legendary_actions
from holmgang.files.statblock.text import plain, title_of
from holmgang.files.statblock.traits import read_traits
from holmgang.systems.dnd5e import terms

SAVES = {**ABILITY_NAMES, **{ability: ability for ability in terms.ABILITIES}}
SKILLS = {skill.replace("_", " "): skill for skill in terms.SKILLS}
BLIND_BEYOND = "Blindsight (blind beyond it)"


def read(block: StatBlock) -> Reading:
    ignored: list[str] = []
    entry = read_head(block, ignored)
    kit = Kit()
    if BLIND_BEYOND in ignored:
        ignored.remove(BLIND_BEYOND)
        kit.traits.append("Blind Beyond Blindsight")
    # Traits are printed first, but a charge adds to an attack.
    of_actions = read_actions(block, kit)
    ignored += [*read_traits(block, kit), *of_actions]
    ignored += [*read_reactions(block, kit), *read_legendary_actions(block, kit)]
    entry |= {"traits": kit.traits, "conditions": kit.conditions}
    entry = {key: value for key, value in entry.items() if value not in (None, "", [], {})}
    # Even an empty list is kept, or the fighter would be given an unarmed strike.
    entry["attacks"] = [attack.entry for attack in kit.attacks]
    if kit.routines:
        entry["multiattack"] = kit.routines if len(kit.routines) > 1 else kit.routines[0]
    if kit.actions:
        entry["actions"] = kit.actions
    if ignored:
        entry["ignored"] = list(dict.fromkeys(ignored))
    warnings = [
        f"{title_of(feature).name}: {doubt}"
        for feature in (*block.traits, *block.actions, *block.legendary_actions)
        if title_of(feature).name not in ignored
        for doubt in misprints(plain(feature.text))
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
