"""What the rules let a Pentagram fighter, or the game master, choose."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from holmgang.core import paths
from holmgang.core.fight import NOBODY, Option, fighter_option, yes_or_no
from holmgang.systems.pentagram import attacks, edge, engagement, initiative, movement, steps, turns
from holmgang.systems.pentagram.sheet import ENDURANCE, MELEE, PHYSIQUE, SORCERY, TRAITS
from holmgang.systems.pentagram.state import Battle, Combatant

LARGEST_AMOUNT: Final = 20


def of_fighter(fight: Battle, choice: i64, me: Combatant, whom: i64, what: i64) -> list[Option]:
    if choice == steps.OPENS_WITH:
        skills = range(MELEE, SORCERY + 1)
        return [Option(s, TRAITS[s]) for s in skills if initiative.may_open_with(me, s)]
    if choice == steps.ACTION:
        actions = [o for o in menu(me, steps.ACTIONS) if turns.may(fight, me, o.code)]
        return with_luck(actions, turns.may(fight, me, steps.LUCK_DIE))
    if choice == steps.TARGET:
        weapon = me.sheet.weapons[what]
        foes = [foe for foe in fight.combatants if engagement.can_attack(fight, me, weapon, foe)]
        return [fighter_option(foe) for foe in foes]
    if choice == steps.DEFENCE:
        against = fight.combatants[whom].sheet.weapons[what]
        defences = [o for o in menu(me, steps.DEFENCES) if attacks.may_defend(me, o.code, against)]
        return with_luck(defences, me.has_luck_to_spare())
    if choice == steps.PURCHASE:
        return [o for o in menu(me, steps.PURCHASES) if edge.may_buy(fight, me, o.code)]
    if choice == steps.SQUARE:
        squares = paths.reachable(fight, me, movement.paces(fight, me, what))
        if not me.is_free():
            squares[1:] = [s for s in squares[1:] if engagement.is_closing_in(fight, me, s)]
        return paths.square_options(squares)
    if choice == steps.STEP_TO:
        around = [int(movement.step_square(fight, me, n)) for n in range(movement.SQUARES_AROUND)]
        return paths.square_options([square for square in around if square != NOBODY])
    if choice == steps.ENGAGE_WHOM:
        return [fighter_option(f) for f in fight.combatants if engagement.can_engage(fight, me, f)]
    if choice == steps.BLOW_IN_THE_BACK:
        blows = [
            w for w in me.weapons if engagement.can_lunge(fight, me, w, fight.combatants[whom])
        ]
        return [*[Option(w.number, "attack", w.name) for w in blows], Option(NOBODY, "no")]
    if choice == steps.LESSEN_HARM or choice == steps.CHEAT_DEATH:
        points = range(1, int(min(me.luck, what)) + 1)
        return [*[Option(n, "spend luck", str(n)) for n in points], Option(0, "no")]
    return yes_or_no()


def with_luck(options: list[Option], may: bool) -> list[Option]:
    """Doing nothing stays last."""
    return (
        [*options[:-1], Option(steps.LUCK_DIE, "add a luck die"), options[-1]] if may else options
    )


def menu(me: Combatant, verbs: dict[int, str]) -> list[Option]:
    """The last verb with each weapon, and then the others, doing nothing last."""
    last = len(verbs) - 1
    armed = [Option(last + n, verbs[last], w.name) for n, w in enumerate(me.sheet.weapons)]
    others = named(verbs)[:last]
    return armed + others[1:] + others[:1]


def named(names: dict[int, str]) -> list[Option]:
    return [Option(code, name) for code, name in names.items()]


def of_game_master(fight: Battle, choice: i64, whom: i64) -> list[Option]:
    if choice == steps.MISHAP:
        return named(steps.MISHAPS)
    if choice == steps.KIND_OF_CHECK:
        return named(steps.KINDS_OF_CHECK)
    if choice == steps.EFFECT:
        return named(steps.EFFECTS)
    if choice == steps.ATTRIBUTE:
        return [Option(trait, TRAITS[trait]) for trait in range(PHYSIQUE, MELEE)]
    if choice == steps.SKILL:
        return [Option(trait, TRAITS[trait]) for trait in range(MELEE, ENDURANCE + 1)]
    if choice == steps.DIFFICULTY or choice == steps.AMOUNT:
        most = 5 if choice == steps.DIFFICULTY else LARGEST_AMOUNT
        return [Option(number, str(number)) for number in range(1, most + 1)]
    if choice == steps.OPPONENT:
        return [fighter_option(f) for f in fight.combatants if f.is_standing() and f.index != whom]
    if choice == steps.AFFECTED:
        return [fighter_option(fighter) for fighter in fight.combatants if fighter.is_standing()]
    return yes_or_no()
