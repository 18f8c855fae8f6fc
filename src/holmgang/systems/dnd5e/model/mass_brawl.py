"""Whom `smart` looks at in a mass brawl, where everyone is within reach of everyone.

To weigh a thousand identical foes for each attack tells no more than to weigh the first few of
them. Ties go to the first, so those are also the ones who are wounded.
"""

from __future__ import annotations

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from holmgang.core.fight import NOBODY
from holmgang.core.fighter import DEAD, FLED
from holmgang.core.spatial_index import FighterList, SpatialIndex
from holmgang.systems.dnd5e.model.creature import Creature
from holmgang.systems.dnd5e.model.flags import HIDDEN

# A brawl of more fighters than this is a mass brawl.
MANY: Final = 100
FRONT: Final = 4


class Rank:
    """The fighters of one `count`: from `first` up to `end`."""

    def __init__(self, first: i64, side: i64) -> None:
        self.first = first
        self.end: i64 = first
        self.side = side
        # All before this one are gone.
        self.start: i64 = first


class MassBrawl:
    def __init__(self, creatures: list[Creature], spatial_index: SpatialIndex) -> None:
        self.creatures: Final = vec[Creature](creatures)
        self.spatial_index: Final = spatial_index
        # What `SpatialIndex.returns_to_fight` was when the groups' `start` was last reset.
        self.changes: i64 = -1
        # The last answer of `has_foe_adjacent`: what it was, for whom, and when it was found.
        self.pressed = False
        self.pressed_who: i64 = NOBODY
        self.pressed_at: i64 = -1
        self.ranks: Final[list[Rank]] = []
        for place, creature in enumerate(creatures):
            if place == 0 or creature.sheet is not creatures[place - 1].sheet:
                self.ranks.append(Rank(creature.index, creature.entrant.side))
            self.ranks[-1].end += 1

    def forget(self) -> None:
        """For a new fight, or one that is put back as it was."""
        self.changes = self.pressed_at = -1
        self.spatial_index.has_turncoats = False

    def in_front(self, me: Creature, favourite: i64, into: FighterList) -> FighterList:
        """Of each group of foes, all up to the fourth who is not hidden and has no status."""
        if self.spatial_index.has_turncoats:
            return self.spatial_index.all
        if self.changes != self.spatial_index.comebacks:
            self.changes = self.spatial_index.comebacks
            for rank in self.ranks:
                rank.start = rank.first
        into.count = 0
        for rank in self.ranks:
            if rank.side != me.side:
                last = self.add_front(rank, into)
                if favourite != NOBODY and last <= favourite < rank.end:
                    into.who[into.count] = favourite
                    into.count += 1
        return into

    def add_front(self, rank: Rank, into: FighterList) -> i64:
        """Gives the index of the first whom it did not come to."""
        wanted: i64 = FRONT
        who = rank.start
        while who < rank.end and wanted:
            foe = self.creatures[who]
            if foe.fate != DEAD and foe.fate != FLED:
                into.who[into.count] = who
                into.count += 1
                if foe.is_standing() and not foe.actives and not foe.flags & HIDDEN:
                    wanted -= 1
            elif who == rank.start:
                rank.start += 1
            who += 1
        return who
