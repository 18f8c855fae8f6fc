"""What a result leaves out: the abilities that are not run, and those that were never used."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from holmgang.analysis.simulation.counts import Counts
from holmgang.files.encounter import THE_MAP, Day, Encounter, Ignored, encounters_of, entry_of
from holmgang.files.entries import Importance


@dataclass(frozen=True)
class Notable:
    """Those of `ignored` and `unused` that the verdict names, the weightiest first."""

    # Not run, and so weighty that the fight is not graded.
    major: tuple[Ignored, ...] = ()
    minor: tuple[Ignored, ...] = ()
    unused: tuple[Ignored, ...] = ()

    def first_among(self, ignored: tuple[Ignored, ...]) -> tuple[Ignored, ...]:
        return together((self.major, self.minor, ignored))


NOTHING_NOTABLE = Notable()


class UsedAbilities:
    """What was used in any of the fights that it is shown. Fighters of one name count as one."""

    def __init__(self) -> None:
        # Each with whether it would be missed.
        self.had: dict[Ignored, bool] = {}
        self.used: set[Ignored] = set()
        self.casts: dict[Encounter, list[str]] = {}

    def add(self, plan: Encounter | Day, counts: Counts) -> UsedAbilities:
        # A day's own counts have what the party used between the fights.
        played = [(encounters_of(plan)[0], counts)]
        played += zip(encounters_of(plan), (stage.fight for stage in counts.stages), strict=False)
        for encounter, own in played:
            if own.fights and own.used:
                for name, used in zip(self.cast_of(encounter), own.used, strict=False):
                    self.used.update(Ignored(name, ability) for ability in used)
        return self

    def cast_of(self, encounter: Encounter) -> list[str]:
        if encounter not in self.casts:
            fighters = [fighter for side in entry_of(encounter).sides for fighter in side.fighters]
            self.casts[encounter] = [f.name for f in fighters for _ in range(f.count)]
            for fighter in fighters:
                for ability, missed in fighter.usables().items():
                    self.had[Ignored(fighter.name, ability)] = missed
        return self.casts[encounter]

    def unused(self) -> tuple[Ignored, ...]:
        return tuple(item for item in self.had if item not in self.used)

    def missed(self) -> tuple[Ignored, ...]:
        return tuple(item for item in self.unused() if self.had[item])


def weights_in(plan: Encounter | Day) -> dict[Ignored, Importance]:
    weights: dict[Ignored, Importance] = {}
    for encounter in encounters_of(plan):
        entry = entry_of(encounter)
        for side, fighter in ((s, f) for s in entry.sides for f in s.fighters):
            for ability in entry.not_run_for(side, fighter):
                item = Ignored(fighter.name, ability)
                weight = fighter.weight_of(ability, not side.players)
                weights[item] = max(weight, weights.get(item, weight))
        of_map = (item for item in encounter.ignored if item.fighter == THE_MAP)
        weights = dict.fromkeys(of_map, Importance.MINOR) | weights
    return weights


def notable_in(plan: Encounter | Day, usage: UsedAbilities) -> Notable:
    weights = weights_in(plan)
    ranked = sorted(weights, key=lambda item: -weights[item])
    return Notable(
        tuple(item for item in ranked if weights[item] > Importance.MINOR),
        tuple(item for item in ranked if weights[item] == Importance.MINOR),
        usage.missed(),
    )


def together(lists: Iterable[tuple[Ignored, ...]]) -> tuple[Ignored, ...]:
    return tuple(dict.fromkeys(item for items in lists for item in items))


def by_fighter(items: Iterable[Ignored], bare: bool = False) -> dict[str, str]:
    """`bare` leaves out what the brackets say of each."""
    abilities: dict[str, dict[str, None]] = {}
    for item in items:
        ability = item.ability.partition(" (")[0] if bare else item.ability
        abilities.setdefault(item.fighter, {})[ability] = None
    return {name: ", ".join(listed) for name, listed in abilities.items()}


def notable_across(plans: Iterable[Encounter | Day], usage: UsedAbilities) -> Notable:
    each = [notable_in(plan, usage) for plan in plans]
    major, minor = together(one.major for one in each), together(one.minor for one in each)
    return Notable(major, minor, usage.missed())
