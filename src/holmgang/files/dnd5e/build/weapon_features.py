"""What the features of classes and races do to a fighter's weapons and checks."""

from __future__ import annotations

from functools import cache

from holmgang.core.dice import Dice, flat
from holmgang.files.dnd5e.build.powers import PowerSource, add_power
from holmgang.files.dnd5e.build.sheet_builder import SheetBuilder
from holmgang.files.dnd5e.catalogues.weapons import PLUS
from holmgang.files.dnd5e.characters.gear import is_a_pair
from holmgang.files.dnd5e.fighter import Fighter
from holmgang.files.dnd5e.keys.actions import Power
from holmgang.files.dnd5e.keys.riders import Rider
from holmgang.files.dnd5e.keys.weapons import Weapon
from holmgang.files.dnd5e.values import damage_of
from holmgang.files.reading.document import squeezed
from holmgang.files.reading.fields import dice_of
from holmgang.systems.dnd5e.model import constants
from holmgang.systems.dnd5e.model.power import FEATURE, LONG_REST

MONK_WEAPONS = (
    *("club", "dagger", "handaxe", "javelin", "lighthammer", "mace", "quarterstaff", "sickle"),
    *("spear", "shortsword"),
)
ANY_DAMAGE = 1_000_000


def kind_of(weapon: Weapon) -> str:
    return squeezed(PLUS.sub("", weapon.base or weapon.name))


def shillelagh(fighter: Fighter, weapon: Weapon) -> str | None:
    """The ability that it strikes with while that spell is on this weapon."""
    if fighter.spellcasting and kind_of(weapon) in ("club", "quarterstaff"):
        for spell in fighter.spells():
            if spell.name == "Shillelagh":
                return spell.ability or fighter.spellcasting.ability
    return None


def martial_die(fighter: Fighter, weapon: Weapon | None = None) -> Dice | None:
    """A monk's die for this weapon, or for its fists."""
    arts = fighter.trait("Martial Arts")
    if arts is None or arts.damage is None:
        return None
    if weapon and kind_of(weapon) not in MONK_WEAPONS:
        return None
    return next(iter(damage_of(arts.damage).values()))


def critical_from(fighter: Fighter) -> int:
    if fighter.trait("Superior Critical"):
        return 18
    return 19 if fighter.trait("Improved Critical") else 20


def styled(fighter: Fighter, weapon: Weapon, dice: Dice, both_hands: bool) -> Dice:
    """The weapon's own dice, as this fighter rolls them."""
    martial = martial_die(fighter, weapon)
    if martial is not None and martial.mean() > dice.mean():
        dice = martial
    if both_hands and not weapon.ranged and fighter.trait("Great Weapon Fighting"):
        rerolled = [g.notation() + "ro<=2" * (g.is_plain() and g.sides > 2) for g in dice.groups]
        return dice_of("+".join(rerolled) or "0").plus(flat(dice.constant))
    return dice


def dueling_bonus(fighter: Fighter, weapon: Weapon, both_hands: bool) -> int:
    """Someone who comes to the fight with two weapons is taken to keep them out."""
    if weapon.ranged or both_hands or not fighter.trait("Dueling"):
        return 0
    paired = is_a_pair(fighter.weapons) if fighter.holding is None else len(fighter.holding) > 1
    return 0 if paired and not fighter.shield else 2


@cache
def rider(name: str, damage: str, when: str, once: bool) -> Rider:
    return Rider.model_validate({"name": name, "damage": damage, "when": when, "once_a_turn": once})


def riders_of(fighter: Fighter, dice: Dice | None, melee: bool) -> list[Rider]:
    """What joins a hit with a weapon that has these dice."""
    found = []
    if (strike := fighter.trait("Divine Strike")) and strike.damage:
        found.append(rider(strike.name, strike.damage, "always", True))
    if slayer := fighter.trait("Colossus Slayer"):
        found.append(rider(slayer.name, "1d8", "target_hurt", True))
    for name in ("Brutal Critical", "Savage Attacks"):
        if (trait := fighter.trait(name)) and melee and dice is not None and dice.groups:
            extra = f"{trait.amount or 1}d{dice.groups[0].sides}"
            found.append(rider(name, extra, "critical", False))
    return found


def add_sweeps(builder: SheetBuilder, fighter: Fighter) -> None:
    """A Hunter's one attack on every foe in an area, with its first weapon of the kind."""
    own = builder.sheet.attacks[: builder.sheet.own_attacks]
    for name, melee, radius in (("Volley", False, 10), ("Whirlwind Attack", True, 5)):
        fitting = [n for n, attack in enumerate(own) if attack.melee == melee and not attack.thrown]
        if fighter.trait(name) and fitting:
            attack = own[fitting[0]]
            keys = {"name": name, "area": f"{radius} ft radius", "foes_only": True, "damage": 1}
            entry = Power.model_validate(keys | {"range": None if melee else 5 * attack.reach})
            for power in add_power(builder, entry, PowerSource(FEATURE, ())):
                power.attack, power.effect = fitting[0], attack.hit


def add_endurance_and_checks(builder: SheetBuilder, fighter: Fighter) -> None:
    sheet = builder.sheet
    if endurance := fighter.trait("Relentless Endurance"):
        sheet.relentless = builder.counter(endurance.name, 1, LONG_REST)
        sheet.relentless_up_to = ANY_DAMAGE
    for place, check in enumerate(constants.CHECKS):
        bonus = 0 if check in fighter.skills else half_proficiency(fighter, check)
        sheet.checks[place] += bonus
        if place == constants.DEX and fighter.initiative is None:
            sheet.initiative += bonus
        if place == constants.PERCEPTION and not fighter.senses.passive_perception:
            sheet.passive_perception += bonus


def half_proficiency(fighter: Fighter, check: str) -> int:
    bodily = constants.SKILLS.get(check, check) in ("str", "dex", "con")
    if bodily and fighter.trait("Remarkable Athlete"):
        return (fighter.proficiency_bonus() + 1) // 2
    return fighter.proficiency_bonus() // 2 if fighter.trait("Jack of All Trades") else 0
