"""One fight, told blow by blow."""

from __future__ import annotations

from dataclasses import asdict, dataclass
from importlib import import_module
from typing import Any

from holmgang.analysis.seeds import MOST_FIGHTS, checked, seed_or_new
from holmgang.core.errors import InputError
from holmgang.core.fighter import FATES
from holmgang.core.simulation import Simulation
from holmgang.files.encounter import SYSTEMS, Encounter, Ignored, new_fight
from holmgang.report.narrator import Line, Narrator
from holmgang.report.words import language

INDENTS = {"turn": "  ", "event": "    "}


@dataclass(frozen=True)
class Fate:
    """How the fight left a fighter: standing, out, dying, dead or fled."""

    id: str
    name: str
    side: str
    fate: str
    was_down: bool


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

    def __str__(self) -> str:
        return "\n".join(map(laid_out, self.lines))

    def to_dict(self) -> dict[str, Any]:
        """What `fight --json` prints."""
        return {k: list(v) if isinstance(v, tuple) else v for k, v in asdict(self).items()}


def laid_out(line: Line) -> str:
    return ("\n" if line.kind in ("round", "end") else INDENTS.get(line.kind, "")) + line.text


def narrator_for(system: str, names: list[str], sides: list[str], lang: str) -> Narrator:
    module = system if system in SYSTEMS else "hosted"
    kind: type[Narrator] = import_module(f"holmgang.report.{module}").Teller
    return kind(names, sides, language(lang))


def fight(
    encounter: Encounter, seed: int | None = None, *, number: int = 1, lang: str = "en"
) -> Story:
    """Play one fight: the one that has this number in a simulation with this seed."""
    number = checked("the fight's number", number, 1, MOST_FIGHTS)
    if seed is None and number != 1:
        raise InputError(f"fight number {number} of which seed? Give the simulation's seed too")
    seed = seed_or_new(seed)
    played = new_fight(encounter)
    names = [fighter.entrant.name for fighter in played.roster]
    narrator = narrator_for(encounter.system, names, list(encounter.sides), lang)
    played.listening = True
    Simulation(seed).play(played, number)
    title = narrator.say(
        "{name} (seed {seed}, fight {number})", name=encounter.name, seed=seed, number=number
    )
    lines = [Line("title", title)]
    for name, abilities in ignored_by_fighter(encounter.ignored).items():
        warning = narrator.say("Not run for {name}: {abilities}", name=name, abilities=abilities)
        lines.append(Line("warning", warning))
    lines += [line for event in played.events for line in narrator.lines(event)]
    return Story(
        encounter.system,
        encounter.name,
        seed,
        number,
        encounter.sides[played.winner] if played.winner >= 0 else None,
        played.round,
        tuple(
            Fate(who.id, who.name, who.side, FATES[fighter.fate], fighter.was_down)
            for who, fighter in zip(encounter.fighters, played.roster, strict=False)
        ),
        encounter.ignored,
        tuple(lines),
    )


def ignored_by_fighter(ignored: tuple[Ignored, ...]) -> dict[str, str]:
    abilities: dict[str, list[str]] = {}
    for entry in ignored:
        abilities.setdefault(entry.fighter, []).append(entry.ability)
    return {name: ", ".join(listed) for name, listed in abilities.items()}
