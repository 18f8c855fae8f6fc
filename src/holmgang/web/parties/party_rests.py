"""What happens to a party between fights. The rules run in a fight that never begins."""

from __future__ import annotations

import json
import secrets
import zlib
from collections.abc import Mapping, Sequence
from functools import lru_cache

from holmgang.core import day
from holmgang.core.errors import InputError, picked
from holmgang.core.events import AftermathBegan
from holmgang.core.fighter import FATES
from holmgang.core.simulation import Simulation
from holmgang.files import carry_over, encounter
from holmgang.files.encounter import entry_of
from holmgang.files.reading.fields import dice_of
from holmgang.report.narration.story import narrator_for
from holmgang.web.parties.record import Member, Party, State
from holmgang.web.services.encounters import Data

# The numbers whose most is a number too.
MOSTS = {"hp": "max_hp", "life": "full_life", "endurance": "full_endurance"}
# With one of these, a fighter's hit points are worked out for it.
SOURCES = ("class", "use", "stat_block")


class Camp:
    """Its first fighters are the members, in order."""

    def __init__(self, system: str, members: Sequence[Member], name: str = "party") -> None:
        plan = encounter.alone(system, [member.fighter for member in members], name)
        self.entries = entry_of(plan).sides[0].fighters
        self.screen = encounter.screen_of(plan)
        for who, member in enumerate(members):
            if state := member.state or self.without_dice(system, who):
                try:
                    fate = FATES.index(state.fate)
                    self.screen.receive(who, state.numbers, fate, self.screen.full(who))
                except KeyError:
                    raise InputError(f"damaged: {member.name} has no state of this game") from None

    def without_dice(self, system: str, who: int) -> State | None:
        """System-16's health, if the stat block leaves nothing to roll."""
        entry = self.entries[who]
        if system != "system16" or entry.improvements.endurance:
            return None
        dice = {key: dice_of(getattr(entry, key)) for key in ("endurance", "life")}
        if any(each.groups for each in dice.values()):
            return None
        numbers = {name: int(dice[key].most()) for key in dice for name in (key, MOSTS[key])}
        return State(fate="standing", numbers=numbers)

    def state(self, who: int) -> State | None:
        return state_from(FATES[self.screen.fight.roster[who].fate], self.screen.numbers(who))


def state_from(fate: str, numbers: Mapping[str, int]) -> State | None:
    """None until its health has been rolled."""
    if fate != "dead" and 0 in (numbers.get("max_hp"), numbers.get("full_life")):
        return None
    if fate in ("fled", "removed"):
        # Whoever ran or was taken off the table is back with the others.
        fate = "out" if 0 in (numbers.get("hp"), numbers.get("life")) else "standing"
    return State.model_validate({"fate": fate, "numbers": numbers})


def refitted(system: str, member: Member, state: State, stat_block: Data | None) -> State | None:
    """A state that it had with another stat block, as it is with its own."""
    given = json.dumps([member.id, member.fighter, state.model_dump(), stat_block])
    found = refit(system, given)
    return found and found.model_copy(deep=True)


@lru_cache(maxsize=512)
def refit(system: str, given: str) -> State | None:
    id, fighter, state, stat_block = json.loads(given)
    camp = Camp(system, [Member(id=id, fighter=fighter)])
    screen, numbers = camp.screen, state["numbers"]
    if system == "dnd5e" and stat_block and "class" in fighter and "hp" not in fighter:
        # A level adds to the hit points that the table gave it, and does not replace them.
        before = Camp(system, [Member(id=id, fighter=stat_block)]).screen.full(0)["max_hp"]
        creature = screen.fight.creatures[0]
        creature.max_hp = max(creature.max_hp + own_maximum(numbers) - before, 1)
    carried = carry_over.Carried(state["fate"], numbers, stat_block)
    # The same member always rolls the same, however often its fight is looked at.
    carry_over.receive(screen, 0, system, camp.entries[0], carried, zlib.crc32(id.encode()))
    return camp.state(0)


def rest(party: Party, length: str, lang: str) -> list[str]:
    """Friends first help the dying. The machine rolls, and tactics choose. Gives what happened."""
    camp = Camp(party.system, party.members)
    fight, size = camp.screen.fight, len(party.members)
    fight.driver, fight.listening = Simulation(secrets.randbits(62)), True
    fight.play_aftermath()
    day.rest(fight, day.RESTS.index(length), size)
    for who, member in enumerate(party.members):
        member.state = camp.state(who)
    party.rested = True
    names = [fighter.entrant.name for fighter in fight.roster]
    narrator = narrator_for(party.system, names, fight.setting.sides, lang)
    unrolled = [who for who, member in enumerate(party.members) if member.state is None]
    return [
        line.text
        for event in fight.events
        if not isinstance(event, AftermathBegan) and getattr(event, "who", None) not in unrolled
        for line in narrator.lines(event)
    ]


def mended(system: str, member: Member) -> State | None:
    """With all its health, as that was rolled or given at the table, and nothing spent."""
    if member.state is None or system == "pentagram":
        return None
    numbers = member.state.numbers
    if system == "system16":
        full = {key: numbers[MOSTS[key]] for key in ("endurance", "life")}
        return state_from("standing", numbers | full)
    fresh = Camp(system, [member.model_copy(update={"state": None})]).screen.numbers(0)
    whole = own_maximum(numbers)
    return (
        None
        if whole == fresh["max_hp"]
        else state_from("standing", fresh | {"hp": whole, "max_hp": whole})
    )


def own_maximum(numbers: Mapping[str, int]) -> int:
    """Its hit points in its own shape, with nothing drained or lent."""
    return numbers.get("own_max_hp", numbers["max_hp"]) + numbers.get("drained", 0)


def has_plain_health(fighter: Data) -> bool:
    return fighter.keys().isdisjoint(SOURCES) and str(fighter.get("hp", 0)).isdigit()


def set_most(system: str, member: Member, number: str, most: int) -> None:
    if (system, number) == ("pentagram", "wounds"):
        member.fighter = member.fighter | {"toughness": most}
        return
    if number not in MOSTS:
        raise InputError("that most comes from the stat block; edit the party to change it")
    set_number(system, member, MOSTS[number], most)
    if number == "hp" and member.state and has_plain_health(member.fighter):
        member.fighter = member.fighter | {"hp": max(own_maximum(member.state.numbers), 1)}


def numbers_of(system: str, member: Member) -> dict[str, int]:
    return Camp(system, [member]).screen.numbers(0)


def set_number(system: str, member: Member, number: str, value: int, adds: bool = False) -> None:
    """Health stops at its most. So does what is added to a pool, but one can be set higher."""
    camp = Camp(system, [member])
    numbers = camp.screen.numbers(0)
    number = list(numbers)[picked("number", number, list(numbers))]
    if camp.state(0) is None:
        raise InputError("roll or set its health first")
    now = numbers[number]
    value += now if adds else 0
    if number in MOSTS:
        value = min(value, numbers[MOSTS[number]])
    elif adds and number != "max_hp":
        value = min(value, max(camp.screen.full(0).get(number, value), now))
    camp.screen.set_number(0, number, max(value, 0))
    member.state = camp.state(0)


def edit(party: Party, fighters: Sequence[Member], were: Sequence[Member | None]) -> None:
    """Each of the new stat blocks goes to the member that it was, if any."""
    party.members = []
    for new, old in zip(fighters, were, strict=True):
        member = old.model_copy(update={"fighter": new.fighter}) if old else new
        if old and old.name != new.name:
            member.former_names = list(dict.fromkeys([old.name, *old.former_names]))
        if old and old.state:
            member.state = refitted(party.system, member, old.state, old.fighter)
        party.members.append(member)
