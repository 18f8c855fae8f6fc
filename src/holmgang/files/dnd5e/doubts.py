"""What is legal in a fifth-edition fighter, but probably not what its writer meant."""

from __future__ import annotations

import re

from holmgang.files.dnd5e.characters.choices import CLASSES
from holmgang.files.dnd5e.fighter import Fighter
from holmgang.files.dnd5e.home_made import reading_of
from holmgang.files.dnd5e.values import damage_of
from holmgang.files.doubts import Doubts, Typed
from holmgang.files.entries import FighterEntry

# Keys that say how a fighter is met, and nothing of what it is.
CIRCUMSTANCES = {*FighterEntry.model_fields, "surprised", "sneaking", "cover", "conditions"}
HIGHEST_MODIFIER = 5


def about_fighter(fighter: Fighter, typed: Typed) -> Doubts:
    yield from about_name(fighter)
    yield from about_scores(fighter, typed)
    yield from about_weapons(fighter, typed)
    if fighter.stat_block:
        _, doubts = reading_of(fighter.stat_block, fighter.name)
        yield from ((("stat_block",), doubt) for doubt in doubts)


def about_name(fighter: Fighter) -> Doubts:
    if not fighter.model_fields_set <= CIRCUMSTANCES:
        return
    from holmgang.files.monsters import called

    name = fighter.name.rstrip("0123456789 #")
    if name.casefold() in CLASSES and not called(name):
        cause = f"{fighter.name!r} is only a name, so it fights unarmed with the defaults"
        yield (), f"{cause}; for a ready character, write `class: {name.casefold()}` and a `level`"
    for singular in (name, name.removesuffix("s"), re.sub("ves$", "f", name)):
        if monster := called(singular):
            cause = f"{fighter.name!r} is only a name, so it fights unarmed with the defaults"
            yield (), f"{cause}; for the monster, write `use: {monster[0]}`"
            return


def about_scores(fighter: Fighter, typed: Typed) -> Doubts:
    scores = fighter.abilities.model_dump(by_alias=True, exclude_unset=True)
    if typed.has("class"):
        scores = {key: score for key, score in scores.items() if typed.has("abilities", key)}
    suspects = [key for key in scores if typed.has_sign("abilities", key)]
    if fighter.type == "humanoid" and all(s <= HIGHEST_MODIFIER for s in scores.values()):
        suspects = suspects or list(scores)
    if suspects:
        key, score = suspects[0], scores[suspects[0]]
        cause = f"these are scores, not modifiers, so {key} {score} gives {score // 2 - 5:+}"
        if score <= 10:
            cause += f"; for {score:+}, write {10 + 2 * score}"
        yield ("abilities",), cause


def about_weapons(fighter: Fighter, typed: Typed) -> Doubts:
    if not typed.has("weapons"):
        return
    for number, weapon in enumerate(fighter.weapons):
        if weapon.damage and typed.has("weapons", number, "damage"):
            dice = next(iter(damage_of(weapon.damage).values()))
            if dice.groups and re.search(r"[-+] ?\d+$", dice.notation()):
                cause = f"the ability modifier is added on top of {dice.notation()}"
                advice = "give the dice alone, or list it under `attacks` to use it as written"
                yield ("weapons", number, "damage"), f"{cause}; {advice}"
    is_monster = fighter.use or fighter.stat_block
    if is_monster and fighter.weapons and fighter.attacks and not typed.has("attacks"):
        own = ", ".join(attack.name for attack in fighter.attacks)
        cause = f"the monster keeps its own attacks ({own}), and they come first"
        yield ("weapons",), f"{cause}; add `attacks: []` to replace them"
