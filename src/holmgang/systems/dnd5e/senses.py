"""Who sees whom, and what cover is worth."""

from __future__ import annotations

from mypy_extensions import i64

from holmgang.core.fight import NOBODY
from holmgang.systems.dnd5e.creature import Creature
from holmgang.systems.dnd5e.state import Battle
from holmgang.systems.dnd5e.terms import (
    BLINDED,
    CHARMED,
    FRIGHTENED,
    HIDDEN,
    INVISIBLE,
    KEEN_SENSES,
    PETRIFIED,
    POISONED,
    THREE_QUARTERS,
    TOTAL_COVER,
    UNCONSCIOUS,
)


def passive_perception(creature: Creature) -> i64:
    """Advantage on the check is worth 5, and so is disadvantage."""
    keen = 5 if creature.flags & KEEN_SENSES else 0
    dulled = 5 if creature.flags & POISONED or creature.exhaustion else 0
    return creature.sheet.passive_perception + keen - dulled


def is_hidden_from(creature: Creature, viewer: Creature) -> bool:
    if not creature.flags & HIDDEN or creature.side == viewer.side:
        return False
    return creature.stealth > passive_perception(viewer)


def sees(fight: Battle, viewer: Creature, creature: Creature) -> bool:
    if viewer.flags & (UNCONSCIOUS | PETRIFIED) or is_hidden_from(creature, viewer):
        return False
    if not (viewer.flags & BLINDED or creature.flags & INVISIBLE) or viewer is creature:
        return True
    distance = fight.ground.distance(viewer, creature)
    if distance <= viewer.sheet.blindsight:
        return True
    return distance <= viewer.sheet.truesight and not viewer.flags & BLINDED


def cover_against(fight: Battle, creature: Creature, foe: Creature) -> i64:
    """A foe who has walked right up has come round the cover. In a brawl nobody walks."""
    if creature.cover == 0 or creature.side == foe.side:
        return 0
    return creature.cover if fight.ground.brawl or fight.ground.distance(creature, foe) > 1 else 0


def cover_bonus(fight: Battle, creature: Creature, foe: Creature) -> i64:
    cover = cover_against(fight, creature, foe)
    return 0 if cover == 0 else 5 if cover >= THREE_QUARTERS else 2


def may_harm(fight: Battle, creature: Creature, target: Creature) -> bool:
    """Whether it may be picked as a target, range aside."""
    if target is creature or not target.is_present() or creature.has_from(CHARMED, target.index):
        return False
    return cover_against(fight, target, creature) != TOTAL_COVER


def can_hide(fight: Battle, creature: Creature) -> bool:
    """Nobody hides from a foe who sees it clearly."""
    for foe in fight.creatures:
        if (
            creature.fights(foe)
            and cover_against(fight, creature, foe) == 0
            and sees(fight, foe, creature)
        ):
            return False
    return True


def reveal(fight: Battle, creature: Creature) -> None:
    if creature.flags & HIDDEN:
        creature.stealth = 0
        creature.unmark(HIDDEN)
        fight.note(creature, "revealed")


def show_oneself(fight: Battle, creature: Creature) -> None:
    """To attack is to give one's place away, and to lean out from total cover."""
    reveal(fight, creature)
    if creature.cover == TOTAL_COVER:
        creature.cover = THREE_QUARTERS


def sees_its_fear(fight: Battle, creature: Creature) -> bool:
    if not creature.flags & FRIGHTENED:
        return False
    for active in creature.actives:
        if active.status.flags & FRIGHTENED:
            if active.source == NOBODY:
                return True
            source = fight.creatures[active.source]
            if source.is_present() and cover_against(fight, source, creature) != TOTAL_COVER:
                return True
    return creature.marks & FRIGHTENED != 0
