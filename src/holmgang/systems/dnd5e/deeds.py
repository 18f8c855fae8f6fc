"""The actions that are neither attacks nor spells. Their cost is paid before they come here."""

from __future__ import annotations

from mypy_extensions import i64

from holmgang.core.fight import NOBODY
from holmgang.core.fighter import DYING
from holmgang.systems.dnd5e import checks, codes, events, grappling, health, statuses
from holmgang.systems.dnd5e.creature import Creature
from holmgang.systems.dnd5e.effects import DODGE_STATUS, HELP_STATUS
from holmgang.systems.dnd5e.senses import can_hide, is_cut_off, is_hidden_from, reveal
from holmgang.systems.dnd5e.state import Battle
from holmgang.systems.dnd5e.terms import (
    BLINDED,
    CHECKS,
    DEAFENED,
    HIDDEN,
    INVESTIGATION,
    MEDICINE,
    STEALTH,
)
from holmgang.systems.dnd5e.uses import FREE


def can_do(fight: Battle, creature: Creature, act: i64) -> bool:
    verb = codes.verb_of(act)
    if verb == codes.HIDE:
        return can_hide(fight, creature)
    if verb == codes.HELP:
        return len(allies(fight, creature)) > 0
    if verb == codes.STABILISE:
        return len(patients(fight, creature)) > 0
    if verb == codes.FREE_SOMEONE:
        return len(grappling.to_free(fight, creature)) > 0
    return verb != codes.ESCAPE or grappling.can_escape_by(creature, codes.number_of(act))


def do(fight: Battle, creature: Creature, act: i64, cost: i64) -> None:
    verb = codes.verb_of(act)
    if verb == codes.DASH:
        fight.turn.dashes += 1
        fight.note(creature, "dashes", cost)
    elif verb == codes.DISENGAGE:
        fight.turn.disengaged = True
        fight.note(creature, "disengages", cost)
    elif verb == codes.DODGE:
        fight.note(creature, "dodges", cost)
        statuses.begin(fight, creature, DODGE_STATUS, creature.index)
    elif verb == codes.HELP:
        help_ally(fight, creature)
    elif verb == codes.HIDE:
        fight.note(creature, "hides", cost)
        hide(fight, creature)
    elif verb == codes.SEARCH:
        fight.note(creature, "searches", cost)
        search(fight, creature, codes.number_of(act))
    elif verb == codes.USE_OBJECT:
        fight.note(creature, "uses an object", cost)
    elif verb == codes.STABILISE:
        tend(fight, creature, cost)
    elif verb == codes.ESCAPE:
        grappling.escape(fight, creature, codes.number_of(act), cost)
    elif verb == codes.FREE_SOMEONE:
        grappling.free(fight, creature, cost)
    else:
        assert verb == codes.IMPROVISE
        improvise(fight, creature, cost)


def allies(fight: Battle, creature: Creature) -> list[Creature]:
    side = creature.side
    return [c for c in fight.creatures if c.side == side and c is not creature and c.is_standing()]


def help_ally(fight: Battle, helper: Creature) -> None:
    ally = fight.choose(codes.WHOM_TO_HELP, helper.index, 0, 0)
    about = fight.choose(codes.HELP_WITH, helper.index, ally, 0)
    if fight.listening:
        foe = int(about) if about >= 0 else None
        check = None if about >= 0 else CHECKS[-1 - about]
        fight.tell(events.Helped(helper.index, ally, foe, check))
    statuses.begin(fight, fight.creatures[ally], HELP_STATUS, helper.index, about)


def hide(fight: Battle, creature: Creature) -> None:
    """It is hidden from each foe whose passive Perception its check beats."""
    creature.stealth = checks.total_of(fight, creature, STEALTH)
    creature.mark(HIDDEN)
    foes = [foe for foe in fight.creatures if creature.fights(foe)]
    fooled = [int(foe.index) for foe in foes if is_hidden_from(fight, creature, foe)]
    if fooled and fight.listening:
        fight.tell(events.Hid(creature.index, tuple(fooled)))
    if not fooled:
        creature.stealth = 0
        creature.unmark(HIDDEN)
        fight.note(creature, "not hidden")


def search(fight: Battle, seeker: Creature, check: i64) -> None:
    """Whoever is found is pointed out to all. Looking takes sight; Perception can listen too."""
    needed: i64 = BLINDED if check == INVESTIGATION else BLINDED | DEAFENED
    found = False
    if seeker.flags & needed != needed or seeker.sheet.blindsight:
        total = checks.total_of(fight, seeker, check)
        for foe in fight.creatures:
            if seeker.fights(foe) and foe.flags & HIDDEN and total >= foe.stealth:
                found = True
                fight.note(seeker, "finds", FREE, "", foe.index)
                reveal(fight, foe)
    if not found:
        fight.note(seeker, "finds nobody")


def patients(fight: Battle, creature: Creature) -> list[Creature]:
    ground = fight.ground
    return [
        c
        for c in fight.creatures
        if c.fate == DYING and ground.distance(creature, c) <= 1 and not is_cut_off(creature, c)
    ]


def tend(fight: Battle, creature: Creature, cost: i64) -> None:
    patient = fight.choose(codes.WHOM_TO_STABILISE, creature.index, 0, 0)
    fight.note(creature, "tends", cost, "", patient)
    if checks.passes(fight, creature, MEDICINE, 10):
        health.stabilise(fight, fight.creatures[patient])


def improvise(fight: Battle, creature: Creature, cost: i64) -> None:
    fight.note(creature, "improvises", cost)
    check = fight.choose(codes.WHICH_CHECK, NOBODY, creature.index, 0)
    if check == codes.IMPOSSIBLE:
        fight.note(creature, "impossible")
    elif check != codes.NO_ROLL:
        dc = fight.choose(codes.HOW_HARD, NOBODY, creature.index, check)
        checks.passes(fight, creature, check, dc)
