"""Who sees whom: blindness, invisibility, darkness, special senses and passive Perception."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from holmgang.core import paths
from holmgang.core.fight import NOBODY
from holmgang.core.ground import OUT_OF_SIGHT, size, square_at, x_of, y_of
from holmgang.core.terrain import BRIGHT, DARK, TIGHT
from holmgang.systems.dnd5e.model import sense_flags, status_flags, trait_flags
from holmgang.systems.dnd5e.model.battle import Battle
from holmgang.systems.dnd5e.model.constants import IN_METAL, THREE_QUARTERS, TOTAL_COVER
from holmgang.systems.dnd5e.model.creature import Creature
from holmgang.systems.dnd5e.model.flags import (
    BLIND_BEYOND_BLINDSIGHT,
    BLINDED,
    CHARMED,
    CUT_OFF,
    DEAFENED,
    FRIGHTENED,
    HIDDEN,
    INVISIBLE,
    LOOKS_AWAY,
    PETRIFIED,
    POISONED,
    UNCONSCIOUS,
)
from holmgang.systems.dnd5e.model.trait_flags import BONUS_HIDE, ECHOLOCATION, KEEN_SENSES
from holmgang.systems.dnd5e.rules.light import is_obscured, light_for, light_on, sees_truly

UNSEEING: Final = UNCONSCIOUS | PETRIFIED | LOOKS_AWAY | BLINDED | BLIND_BEYOND_BLINDSIGHT


def passive_perception(creature: Creature, in_gloom: bool) -> i64:
    """Advantage on the check is worth 5, and so is disadvantage."""
    keen = 5 if creature.trait_flags & KEEN_SENSES else 0
    dulled = 5 if in_gloom or creature.flags & POISONED or creature.exhaustion else 0
    return creature.sheet.passive_perception + keen - dulled


# inline
def is_hidden_from(fight: Battle, creature: Creature, viewer: Creature) -> bool:
    if not creature.flags & HIDDEN or creature.side == viewer.side:
        return False
    return escapes_notice(fight, creature, viewer)


def escapes_notice(fight: Battle, creature: Creature, viewer: Creature) -> bool:
    scented = (
        viewer.sense_flags & sense_flags.SMELLS_IRON != 0 and creature.sheet.kinds & IN_METAL != 0
    )
    if scented and fight.ground.distance(viewer, creature) <= 6:
        return False
    return creature.stealth > passive_perception(
        viewer, light_for(fight, viewer, creature) != BRIGHT
    )


# inline
def sees(fight: Battle, viewer: Creature, creature: Creature) -> bool:
    hindered = viewer.flags & UNSEEING or creature.flags & (HIDDEN | INVISIBLE)
    if hindered or fight.ground.mapped or fight.zones:
        return makes_out(fight, viewer, creature)
    return True


def makes_out(fight: Battle, viewer: Creature, creature: Creature) -> bool:
    """The long way of `sees`, for when something may be in the way."""
    if viewer.flags & (UNCONSCIOUS | PETRIFIED) or is_hidden_from(fight, creature, viewer):
        return False
    if viewer.flags & LOOKS_AWAY and looks_away_from(viewer, creature):
        return False
    veiled = viewer.flags & (BLINDED | BLIND_BEYOND_BLINDSIGHT) or creature.flags & INVISIBLE
    if not (veiled or fight.ground.mapped or fight.zones) or viewer is creature:
        return True
    distance = fight.ground.distance(viewer, creature)
    deaf_to_echoes = viewer.trait_flags & ECHOLOCATION != 0 and viewer.flags & DEAFENED != 0
    blindsight = viewer.sheet.blindsight_aloft if creature.height else viewer.sheet.blindsight
    if distance <= blindsight and blindsight and not deaf_to_echoes:
        return True
    if distance >= OUT_OF_SIGHT or viewer.flags & (BLINDED | BLIND_BEYOND_BLINDSIGHT):
        return False
    true_sight = sees_truly(viewer, distance)
    if fight.zones and is_obscured(fight, viewer, creature, true_sight):
        return False
    if true_sight:
        return True
    if veiled and not viewer.sense_flags & sense_flags.SEES_INVISIBLE:
        return False
    return light_for(fight, viewer, creature) != DARK


# inline
def is_cut_off(creature: Creature, target: Creature) -> bool:
    """Whether planes, earth or a gullet part them. The swallowed can still strike the swallower."""
    return (creature.flags | target.flags) & CUT_OFF != 0 and are_parted(creature, target)


def are_parted(creature: Creature, target: Creature) -> bool:
    if creature is target:
        return False
    both = creature.status_flags | target.status_flags
    if (
        both & status_flags.BANISHED
        or (creature.status_flags ^ target.status_flags) & status_flags.ETHEREAL
    ):
        return True
    if target.status_flags & status_flags.SWALLOWED:
        return True
    shell = target.status_with(status_flags.ENCASED)
    if shell is not None and shell.source != creature.index:
        return True
    gullet = creature.status_with(status_flags.SWALLOWED | status_flags.ENCASED)
    if gullet is not None:
        return gullet.source != target.index
    return creature.underground or target.underground


def looks_away_from(viewer: Creature, creature: Creature) -> bool:
    for active in viewer.actives:
        if active.status.flags & LOOKS_AWAY and active.about == creature.index:
            return True
    return False


# inline
def is_squeezing(fight: Battle, creature: Creature) -> bool:
    return fight.ground.mapped and creature.girth != 1 and is_in_a_tight_spot(fight, creature)


def is_in_a_tight_spot(fight: Battle, creature: Creature) -> bool:
    terrain = fight.ground.terrain
    assert terrain is not None
    return terrain.room(creature.x, creature.y, creature.girth, creature.way_of_going()) == TIGHT


def is_screened(fight: Battle, creature: Creature, foe: Creature) -> bool:
    """Whether someone stands in the foe's way who is not much smaller than the creature."""
    start = square_at(foe.x + foe.width // 2, foe.y + foe.width // 2)
    end = square_at(creature.x + creature.width // 2, creature.y + creature.width // 2)
    if creature.height or foe.height or fight.ground.span(foe, foe.x, foe.y, creature) <= 1:
        return False
    for strides in range(i64(1), max(size(x_of(end) - x_of(start)), size(y_of(end) - y_of(start)))):
        square = paths.along(start, end, strides)
        for other in fight.creatures:
            if (
                0 <= x_of(square) - other.x < other.width
                and 0 <= y_of(square) - other.y < other.width
                and other is not creature
                and other is not foe
                and other.is_standing()
                and not other.elsewhere
                and other.height == 0
                and other.bulk + 1 >= creature.bulk
            ):
                return True
    return False


def cover_against(fight: Battle, creature: Creature, foe: Creature) -> i64:
    """A foe who has walked right up has come round the cover. In a brawl nobody walks."""
    ground = fight.ground
    if is_cut_off(foe, creature):
        return TOTAL_COVER
    cover: i64 = ground.cover(foe, creature) if ground.mapped else i64(0)
    if creature.cover <= cover or creature.side == foe.side:
        return cover
    return creature.cover if ground.brawl or ground.distance(creature, foe) > 1 else cover


# inline
def cover_bonus(fight: Battle, creature: Creature, foe: Creature) -> i64:
    if creature.cover == 0 and not fight.ground.mapped:
        return 0
    return bonus_of_cover(fight, creature, foe)


def bonus_of_cover(fight: Battle, creature: Creature, foe: Creature) -> i64:
    cover = cover_against(fight, creature, foe)
    if cover == 0 and fight.ground.mapped and is_screened(fight, creature, foe):
        return 2
    return 0 if cover == 0 else 5 if cover >= THREE_QUARTERS else 2


# inline
def may_harm(fight: Battle, creature: Creature, target: Creature) -> bool:
    """Whether it may be picked as a target, range aside."""
    if target is creature or not target.is_present():
        return False
    either = (creature.flags | target.flags) & (CHARMED | CUT_OFF)
    if not (either | target.cover or fight.ground.mapped):
        return True
    if creature.has_from(CHARMED, target.index):
        return False
    return cover_against(fight, target, creature) != TOTAL_COVER


def hides_quickly(fight: Battle, creature: Creature) -> bool:
    if creature.trait_flags & BONUS_HIDE:
        return True
    return (
        creature.trait_flags & trait_flags.SHADOW_STEALTH != 0
        and light_on(fight, creature) != BRIGHT
    )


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


# inline
def sees_its_fear(fight: Battle, creature: Creature) -> bool:
    return creature.flags & FRIGHTENED != 0 and is_its_fear_in_sight(fight, creature)


def is_its_fear_in_sight(fight: Battle, creature: Creature) -> bool:
    for active in creature.actives:
        if active.status.flags & FRIGHTENED:
            if active.source == NOBODY:
                return True
            source = fight.creatures[active.source]
            if source.is_present() and cover_against(fight, source, creature) != TOTAL_COVER:
                return True
    return creature.marks & FRIGHTENED != 0
