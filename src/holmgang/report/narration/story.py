"""One fight or one day, told blow by blow."""

from __future__ import annotations

from dataclasses import asdict, dataclass, replace
from typing import Any, overload

from holmgang.analysis.omissions import by_fighter
from holmgang.analysis.seeds import MOST_FIGHTS, checked, seed_or_new
from holmgang.analysis.simulation.counts import by_name
from holmgang.analysis.user_tactics.assignment import new_fights
from holmgang.analysis.user_tactics.questions import Tactics
from holmgang.core import day as days
from holmgang.core.errors import InputError
from holmgang.core.fight import Fight
from holmgang.core.fighter import DEAD, FATES, Fighter
from holmgang.core.messages import Message
from holmgang.core.simulation import Simulation
from holmgang.files.encounter import Day, Encounter, Ignored, counts_harm
from holmgang.files.games import game_named
from holmgang.report.narration.narrator import Line, Narrator
from holmgang.report.narration.registry import narrator_for

INDENTS = {"turn": "  ", "event": "    ", "tally": "  "}
SET_APART = ("encounter", "round", "rest", "end")


@dataclass(frozen=True)
class Fate:
    """How the fight left a fighter: standing, out, dying, dead, fled or lost."""

    id: str
    name: str
    side: str
    fate: str
    was_down: bool
    # None in a game that does not say what damage is.
    dealt: int | None
    taken: int | None
    spent: dict[str, int]
    # Whether it is dead once the aftermath is played out.
    dies: bool = False


@dataclass(frozen=True)
class Story:
    system: str
    name: str
    seed: int
    number: int
    winner: str | None
    rounds: int
    fighters: tuple[Fate, ...]
    ignored: tuple[Ignored, ...]
    lines: tuple[Line, ...]
    # What each fighter dealt, took and spent; and in a day, the rest that follows.
    aftermath: tuple[Line, ...]
    simplified: tuple[Ignored, ...] = ()

    def __str__(self) -> str:
        return "\n".join(map(laid_out, self.told()))

    def told(self) -> tuple[Line, ...]:
        return self.lines + self.aftermath

    def to_dict(self) -> dict[str, Any]:
        """What `fight --json` prints."""
        return {k: list(v) if isinstance(v, tuple) else v for k, v in asdict(self).items()}


@dataclass(frozen=True)
class DayStory:
    """`fights` are those that the party got to. `won` is whether it won them all."""

    system: str
    name: str
    seed: int
    number: int
    won: bool
    title: Line
    fights: tuple[Story, ...]
    ending: Line

    def __str__(self) -> str:
        return "\n".join(map(laid_out, self.told()))

    def told(self) -> tuple[Line, ...]:
        return self.title, *(line for story in self.fights for line in story.told()), self.ending

    def to_dict(self) -> dict[str, Any]:
        """What `fight --json` prints."""
        return asdict(self) | {"fights": [story.to_dict() for story in self.fights]}


def laid_out(line: Line) -> str:
    return ("\n" if line.kind in SET_APART else INDENTS.get(line.kind, "")) + line.text


@overload
def fight(
    encounter: Encounter,
    seed: int | None = ...,
    *,
    number: int = ...,
    lang: str = ...,
    tactics: Tactics | None = ...,
) -> Story: ...
@overload
def fight(
    encounter: Day,
    seed: int | None = ...,
    *,
    number: int = ...,
    lang: str = ...,
    tactics: Tactics | None = ...,
) -> DayStory: ...
def fight(
    encounter: Encounter | Day,
    seed: int | None = None,
    *,
    number: int = 1,
    lang: str = "en",
    tactics: Tactics | None = None,
) -> Story | DayStory:
    """Play one fight or day: the one that has this number in a simulation with this seed."""
    number = checked(Message("the fight's number"), number, 1, MOST_FIGHTS)
    if seed is None and number != 1:
        raise InputError(
            Message(
                "fight number {number} of which seed? Give the simulation's seed too", number=number
            )
        )
    seed = seed_or_new(seed)
    fights = new_fights(encounter, tactics)
    for played in fights:
        played.listening = True
    if isinstance(encounter, Day):
        return whole_day(encounter, fights, seed, number, lang)
    narrator = narrator_of(encounter, fights[0], lang)
    Simulation(seed).play(fights[0], number)
    fights[0].play_aftermath()
    title = narrator.say(
        "{name} (seed {seed}, fight {number})", name=encounter.name, seed=seed, number=number
    )
    return story_of(encounter, fights[0], narrator, Line("title", title), seed, number)


def narrator_of(encounter: Encounter, played: Fight, lang: str) -> Narrator:
    names = [fighter.setup.name for fighter in played.roster]
    return narrator_for(encounter.system, names, list(encounter.sides), lang)


def whole_day(day: Day, fights: list[Fight], seed: int, number: int, lang: str) -> DayStory:
    simulation = Simulation(seed)
    party = len(day.party)
    stories: list[Story] = []
    for place, (encounter, played) in enumerate(zip(day.encounters, fights, strict=True)):
        narrator = narrator_of(encounter, played, lang)
        if place:
            days.play_next_fight(simulation, played, fights[place - 1], party)
        else:
            simulation.play(played, number)
        played.play_aftermath()
        heading = narrator.say(
            "Fight {number} of {count}: {name}",
            number=place + 1,
            count=len(fights),
            name=encounter.name,
        )
        story = story_of(encounter, played, narrator, Line("encounter", heading), seed, number)
        won = played.winner == days.PARTY
        between: tuple[Line, ...] = ()
        if won and played is not fights[-1]:
            between = tending_after(played, day.rests[place], party, narrator)
        if won:
            between += rest_after(played, day.rests[place], party, narrator)
        stories.append(replace(story, aftermath=story.aftermath + between))
        if not won:
            break
    side = day.encounters[0].sides[days.PARTY]
    title = narrator.say(
        "{name} (seed {seed}, day {number})", name=day.name, seed=seed, number=number
    )
    if won:
        ending = narrator.say("The day is won for {side}.", side=side)
    else:
        ending = narrator.say("The day ends here for {side}.", side=side)
    return DayStory(
        day.system,
        day.name,
        seed,
        number,
        won,
        Line("title", title),
        tuple(stories),
        Line("end", ending),
    )


def tending_after(played: Fight, rest: str, party: int, narrator: Narrator) -> tuple[Line, ...]:
    played.events.clear()
    days.heal_between_fights(played, days.RESTS.index(rest), party)
    lines = tuple(line for event in played.events for line in narrator.lines(event))
    return (Line("rest", narrator.say("After the fight")), *lines) if lines else ()


def rest_after(played: Fight, rest: str, party: int, narrator: Narrator) -> tuple[Line, ...]:
    if rest == "none":
        return ()
    played.events.clear()
    days.rest(played, days.RESTS.index(rest), party)
    heading = narrator.say("A long rest") if rest == "long" else narrator.say("A short rest")
    return Line("rest", heading), *(line for e in played.events for line in narrator.lines(e))


def story_of(
    encounter: Encounter, played: Fight, narrator: Narrator, title: Line, seed: int, number: int
) -> Story:
    lines = [title]
    for name, abilities in by_fighter(encounter.ignored).items():
        warning = narrator.say("Not run for {name}: {abilities}", name=name, abilities=abilities)
        lines.append(Line("warning", warning))
    if simplified := by_fighter(encounter.simplified, bare=True):
        what = "; ".join(f"{name}: {abilities}" for name, abilities in simplified.items())
        lines.append(Line("warning", narrator.say("Simplified for {what}", what=what)))
    lines += [line for event in played.events for line in narrator.lines(event)]
    harm = counts_harm(encounter)
    fates = tuple(
        Fate(
            who.id,
            who.name,
            who.side,
            FATES[fighter.fate_at_end],
            fighter.was_down,
            fighter.dealt if harm else None,
            fighter.taken if harm else None,
            {str(name): n for name, n in spent_by(fighter).items()},
            fighter.fate == DEAD,
        )
        for who, fighter in zip(encounter.fighters, played.roster, strict=False)
    )
    in_wounds = game_named(encounter.system).screen.harm_name == "wounds"
    return Story(
        encounter.system,
        encounter.name,
        seed,
        number,
        encounter.sides[played.winner] if played.winner >= 0 else None,
        played.round,
        fates,
        encounter.ignored,
        tuple(lines),
        tuple(
            Line("tally", f"{fate.name}: {'; '.join(parts)}.")
            for fate, fighter in zip(fates, played.roster, strict=False)
            if (parts := tallied(fate, spent_by(fighter), narrator, in_wounds))
        ),
        encounter.simplified,
    )


def spent_by(fighter: Fighter) -> dict[str, int]:
    return {name: n for name, n in by_name(fighter.stores(), fighter.spent).items() if n}


def tallied(fate: Fate, spent: dict[str, int], narrator: Narrator, in_wounds: bool) -> list[str]:
    parts = []
    harm = {"dealt": fate.dealt, "taken": fate.taken}
    if fate.dealt is not None and in_wounds:
        parts.append(narrator.say("wounds dealt {dealt}, taken {taken}", **harm))
    elif fate.dealt is not None:
        parts.append(narrator.say("damage dealt {dealt}, taken {taken}", **harm))
    if spent:
        what = ", ".join(f"{narrator.store(name)} {amount}" for name, amount in spent.items())
        parts.append(narrator.say("spent: {what}", what=what))
    return parts
