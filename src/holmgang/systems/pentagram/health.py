"""Stress and wounds: gaining them, recovering and resting."""

from __future__ import annotations

from mypy_extensions import i64

from holmgang.core.fight import NOBODY
from holmgang.core.fighter import OUT
from holmgang.systems.pentagram import engagement, events, mass_brawl, steps
from holmgang.systems.pentagram.state import Battle, Combatant


def stress(fight: Battle, fighter: Combatant, change: i64, cause: str) -> None:
    before = fighter.stress
    fighter.stress = max(before + change, i64(0))
    if change > 0:
        fighter.spent[0] += int(change)
    if fight.listening:
        fight.tell(events.Stressed(fighter.index, cause, (before, fighter.stress)))


def change_fatigue(fight: Battle, fighter: Combatant, change: i64) -> None:
    """Rule 34."""
    before = fighter.fatigue
    fighter.fatigue += change
    if fight.listening:
        fight.tell(events.Fatigued(fighter.index, (before, fighter.fatigue)))


def deal_wounds(fight: Battle, dealer: i64, target: Combatant, wounds: i64) -> None:
    """The dealer is NOBODY for what is improvised."""
    if target.luck:
        fight.then(steps.TAKE_WOUNDS, target.index, dealer, wounds)
    else:
        apply_wounds(fight, dealer, target, wounds)


def take_wounds(fight: Battle, target: Combatant, dealer: i64, wounds: i64) -> None:
    """Rule 30: each point of luck takes one off."""
    if not target.is_standing():
        return
    saves = 0 < luck_to_stay_up(target, wounds) <= target.luck
    choice = i64(steps.CHEAT_DEATH) if saves else i64(steps.LESSEN_HARM)
    points = fight.choose(choice, target.index, dealer, wounds)
    if points:
        target.spend_luck(points)
        if fight.listening:
            luck = (int(target.luck + points), int(target.luck))
            fight.tell(events.HarmLessened(target.index, (wounds, wounds - points), luck))
    if wounds > points:
        apply_wounds(fight, dealer, target, wounds - points)


def luck_to_stay_up(fighter: Combatant, wounds: i64) -> i64:
    return max(wounds + 1 - fighter.health(), i64(0))


def apply_wounds(fight: Battle, dealer: i64, target: Combatant, wounds: i64) -> None:
    fight.stalemate.note_activity()
    if dealer != NOBODY:
        # Wounds beyond those that put the target out count for nobody.
        felt = min(wounds, target.health())
        fight.combatants[dealer].dealt += felt
        target.taken += felt
    wound(fight, target, wounds)


def wound(fight: Battle, fighter: Combatant, change: i64) -> None:
    before = fighter.wounds
    fighter.wounds = max(before + change, i64(0))
    out = fighter.wounds > fight.max_wounds(fighter)
    if fight.listening:
        fight.tell(
            events.Wounded(fighter.index, (before, fighter.wounds), fight.max_wounds(fighter), out)
        )
    if out:
        fighter.fall(OUT)
        drop_out(fight, fighter)
        fight.end_if_decided()
    else:
        mass_brawl.update(fight, fighter)


def drop_out(fight: Battle, fighter: Combatant) -> None:
    """Whoever has fallen or fled holds nobody any longer."""
    engagement.set_free(fight, fighter)
    fighter.clear_round_state()
    mass_brawl.update(fight, fighter)


def recover(fight: Battle, fighter: Combatant) -> None:
    """Rule 28."""
    if fight.acts_with_full_move(fighter):
        stress(fight, fighter, -1, "recovering on the move")
    else:
        stress(fight, fighter, -2, "recovering")


def rest(fight: Battle, fighter: Combatant, long: bool) -> None:
    """No rule for healing is published, so even a long rest leaves the wounds."""
    stress(fight, fighter, -fighter.stress, "long rest" if long else "short rest")
    if long and fighter.fatigue:
        change_fatigue(fight, fighter, -fighter.fatigue)
    engagement.set_free(fight, fighter)
    fighter.clear_fight_state()
