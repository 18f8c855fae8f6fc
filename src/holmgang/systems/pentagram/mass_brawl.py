"""Whom `smart` and `casual` look at in a brawl of more than 16, where all can reach all."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from holmgang.core.fight import NOBODY
from holmgang.systems.pentagram import sorted_lists
from holmgang.systems.pentagram.sorted_lists import count_below
from holmgang.systems.pentagram.state import Battle, Combatant, SideLists

# With no more foes than this left, all are weighed.
FEW_FOES: Final = 8
# Otherwise so many of each kind. In matches, that does as well as weighing them all.
OF_EACH_KIND: Final = 2


def lists_of(fight: Battle, me: Combatant) -> SideLists:
    if not fight.side_lists_are_current:
        fill_lists(fight)
    return fight.side_lists[me.side]


def fill_lists(fight: Battle) -> None:
    fight.side_lists = [SideLists(side) for side in range(len(fight.setting.sides))]
    for fighter in fight.combatants:
        fighter.place_in_order = NOBODY
    for place, index in enumerate(fight.order):
        fight.combatants[index].place_in_order = place
    for fighter in fight.combatants:
        if fighter.is_standing():
            for lists in fight.side_lists:
                lists.add(fighter)
    # At the table anything can change between two choices, so there they are filled for each.
    fight.side_lists_are_current = fight.spatial_index.knows_first_standing


# inline
def update(fight: Battle, fighter: Combatant) -> None:
    """Call it when someone's wounds change, or it falls or flees."""
    if fight.side_lists_are_current:
        for lists in fight.side_lists:
            lists.update(fighter)


# inline
def foes_to_weigh(fight: Battle, me: Combatant, favourite: i64) -> list[Combatant]:
    """In the file's order. Friends and the fallen may be among them."""
    return pick_foes(fight, me, favourite) if fight.is_mass_brawl else fight.combatants


def pick_foes(fight: Battle, me: Combatant, favourite: i64) -> list[Combatant]:
    """Some who hold it, some who are hurt, some who act next, and some of each `count`.

    Friends begin at different places among the foes, so that between them they see all.
    """
    lists = lists_of(fight, me)
    foes = lists.foes
    if len(foes) <= FEW_FOES:
        return [fight.combatants[index] for index in foes]
    picked: list[int] = [] if favourite == NOBODY else [favourite]
    add_some(picked, me.engaged, 0, len(me.engaged), 0)
    add_some(picked, lists.hurt_foes, 0, len(lists.hurt_foes), me.index)
    turns = lists.foes_turns
    soonest = count_below(turns, me.place_in_order)
    for later in range(min(i64(len(turns)), i64(OF_EACH_KIND))):
        sorted_lists.add(picked, fight.order[turns[(soonest + later) % len(turns)]])
    first: i64 = 0
    while first < len(foes):
        end = count_below(foes, fight.group_ends[fight.combatants[foes[first]].setup.group])
        add_some(picked, foes, first, end, me.index)
        first = end
    return [fight.combatants[index] for index in picked]


def add_some(picked: list[int], among: list[int], first: i64, end: i64, skipped: i64) -> None:
    """Of those from `first` up to `end`, taken as a ring."""
    for step in range(min(end - first, i64(OF_EACH_KIND))):
        sorted_lists.add(picked, among[first + (skipped + step) % (end - first)])


def share_acting_before(lists: SideLists, me: Combatant, foe: Combatant) -> float:
    """The share of its friends whose turns come before the foe's; a half if that is not known."""
    turns = lists.own_turns
    if len(turns) < 2 or me.place_in_order == NOBODY or foe.place_in_order == NOBODY:
        return 0.5
    earlier = count_below(turns, foe.place_in_order) - count_below(turns, me.place_in_order + 1)
    if foe.place_in_order < me.place_in_order:
        earlier += len(turns)
    return float(earlier) / float(len(turns) - 1)
