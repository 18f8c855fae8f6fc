"""What the rules let a System-16 fighter choose."""

from __future__ import annotations

from mypy_extensions import i64

from holmgang.core import paths
from holmgang.core.fight import NOBODY, Option, fighter_option, yes_or_no
from holmgang.systems.system16.movement import paces_for
from holmgang.systems.system16.state import (
    ATTACK,
    FLEE,
    FREE_WEAPON,
    IMPROVISE,
    INTENT,
    INTENTS,
    MAKE_READY,
    NOTHING,
    ONLY_RUN,
    RETREAT,
    SQUARE,
    TARGET,
    Battle,
    Combatant,
)


def options(fight: Battle, choice: i64, who: i64, what: i64) -> list[Option]:
    if who == NOBODY:
        return yes_or_no()
    fighter = fight.combatants[who]
    if choice == INTENT:
        return intents(fight, fighter)
    if choice == TARGET:
        return [fighter_option(foe) for foe in fight.combatants if fighter.fights(foe)]
    if choice == SQUARE:
        return paths.square_options(
            paths.reachable(fight, fighter, paces_for(fight, fighter, what))
        )
    if choice == FREE_WEAPON:
        weapons = enumerate(fighter.sheet.weapons)
        attacks = [Option(number, "attack", w.name) for number, w in weapons if w.melee]
        return [*attacks, Option(NOBODY, "no")]
    return yes_or_no()


def intents(fight: Battle, fighter: Combatant) -> list[Option]:
    weapons = fighter.sheet.weapons
    others: list[int] = []
    if not all(weapon.melee for weapon in weapons):
        others.append(MAKE_READY)
    if fighter.speed() > 0:
        others += [FLEE] if fight.ground.brawl else [ONLY_RUN, RETREAT, FLEE]
    attacks = [Option(ATTACK + number, "attack", w.name) for number, w in enumerate(weapons)]
    return attacks + [Option(code, INTENTS[code]) for code in [*others, IMPROVISE, NOTHING]]
