"""What happens to a party between fights. The rules run in a fight that is never saved."""

from __future__ import annotations

import random
from collections.abc import Mapping

from holmgang.core.cups import Generator
from holmgang.core.errors import InputError, picked
from holmgang.files import library
from holmgang.files.document import Document
from holmgang.files.fields import dice_of
from holmgang.table import LiveFight
from holmgang.web import parties
from holmgang.web.encounters import Data
from holmgang.web.parties import Member, Party

MOST_ANSWERS = 5000


def camp_of(party: Party, lang: str = "en") -> LiveFight:
    """Its first fighters are the members, in order."""
    encounter = parties.by_itself(party)
    states = parties.seated(party.model_copy(deep=True), encounter)
    return LiveFight.start(encounter, party=states, lang=lang)


def rest(party: Party, length: str, lang: str) -> list[str]:
    """The machine rolls, and tactics spend the hit dice. Returns what happened."""
    if party.system == "system16" and party.rested and length == "short":
        raise InputError("a short rest helps only once between fights")
    fresh = [member.state is None for member in party.members]
    camp = camp_of(party, lang)
    camp.override.remove(camp.fighters[-1].id)
    lines = list(camp.rest(length).lines)
    for _ in range(MOST_ANSWERS):
        if (asked := camp.question) is None:
            break
        lines += (camp.roll() if asked.kind == "roll" else camp.choose()).lines
    parties.take_from(party, camp.fighters)
    for member, was_fresh in zip(party.members, fresh, strict=True):
        member.state = None if was_fresh else member.state
    party.rested = True
    return [line.text for line in lines if line.kind == "event"]


def start_afresh(party: Party) -> None:
    """A System-16 character keeps the health that it has rolled."""
    for member in party.members:
        state, member.state = member.state, None
        if state and party.system == "system16":
            numbers = state["numbers"]
            full = {key: numbers[f"full_{key}"] for key in ("endurance", "life")}
            member.state = state | {"fate": "standing", "numbers": numbers | full}
    party.rested = False


def set_number(party: Party, name: str, number: str, value: int) -> None:
    who = picked("member", name, [member.name for member in party.members])
    camp = camp_of(party)
    view = camp.fighters[who]
    picked("number", number, list(view.numbers))
    camp.override.set(view.id, number, value)
    others = [member.state for member in party.members]
    parties.take_from(party, camp.fighters)
    for place, (member, state) in enumerate(zip(party.members, others, strict=True)):
        member.state = member.state if place == who else state


def edit(party: Party, members: list[Member], renamed: Mapping[str, str]) -> None:
    """Members keep their state by name. `renamed` has the old names, by the new."""
    before = {member.name: member for member in party.members}
    for member in sorted(members, key=lambda member: member.name not in renamed):
        if old := before.pop(renamed.get(member.name, member.name), None):
            member.state, member.seat = old.state, old.seat
            if old.state and party.system == "system16":
                numbers = grown(old.fighter, member.fighter, old.state["numbers"])
                member.state = old.state | {"numbers": numbers}
    party.members = members


def grown(old: Data, new: Data, numbers: dict[str, int]) -> dict[str, int]:
    """System-16 carries full health over, so an edit to it is made here. Losses stay."""
    before, after = (
        library.checked("system16", Document("fighter"), f).written() for f in (old, new)
    )
    numbers = dict(numbers)
    for key, least in (("endurance", 0), ("life", 1)):
        full = was = numbers[f"full_{key}"]
        had, has = (each["improvements"].get(key, 0) for each in (before, after))
        if before[key] != after[key] or has < had:
            full, had = roll(after[key]), 0
        full = max(full + sum(roll("1d6") for _ in range(has - had)), least)
        left = (
            max(numbers[key] + full - was, least) if numbers[key] > 0 or not was else numbers[key]
        )
        numbers |= {f"full_{key}": full, key: left}
    return numbers


def roll(dice: str) -> int:
    return int(dice_of(dice).draw(Generator(random.getrandbits(62), 0)))
