"""A note from Obsidian: its Fantasy Statblocks, and its Initiative Tracker's encounters."""

from __future__ import annotations

import re
import textwrap
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from holmgang.core.errors import InputError
from holmgang.core.messages import Message
from holmgang.files.dnd5e.statblock.typed.markup import lines_of
from holmgang.files.importing import fantasy_statblocks, initiative_tracker, pasted
from holmgang.files.importing.found import Contents, Draft, Found, joined_by_and
from holmgang.files.reading.document import parse, squeezed
from holmgang.files.reading.untyped_json import UntypedJson

STATBLOCKS, TRACKER = "Fantasy Statblocks", "Initiative Tracker"
SIGN = re.compile(
    r"(?:```|~~~) ?(?:statblock|encounter)|`encounter:|^\W?statblock\W?:", re.I | re.M
)
FENCE = re.compile(r"([>\s]*)(?:`{3,}|~{3,}) ?(statblock|encounter)(?:-table)?\s*", re.I)
CLOSING = re.compile(r"[>\s]*(?:`{3,}|~{3,})\s*")
INLINE = re.compile(r"`encounter: ?([^`]+)`", re.I)


def parsed(text: str, above: int, filename: str = "") -> Any:
    """YAML that has so many lines above it in its file."""
    try:
        return parse(text, filename.removesuffix(".json")).data
    except InputError as error:
        moved = (replace(p, file=filename, line=p.line and p.line + above) for p in error.problems)
        raise InputError(*moved) from None


def blocks_in(lines: list[str]) -> Iterator[tuple[str, int, str]]:
    """Each one's kind, the lines above it, and its YAML. It is blanked in `lines`."""
    place = 0
    if lines[0].strip() == "---":
        end = next((n for n, line in enumerate(lines) if n and line.strip() == "---"), 0)
        front = "\n".join(lines[1:end])
        if re.search(r"(?im)^\W?statblock\W?: *\W?true", front):
            yield "statblock", 1, front
        lines[:end] = [""] * end
    while place < len(lines):
        fence, place = FENCE.fullmatch(lines[place]), place + 1
        if not fence:
            continue
        end = next((n for n in range(place, len(lines)) if CLOSING.fullmatch(lines[n])), len(lines))
        marks = re.compile(rf"(?: {{0,8}}> ?){{0,{fence[1].count('>')}}}")
        text = textwrap.dedent("\n".join(marks.sub("", line, 1) for line in lines[place:end]))
        above = place
        for part in re.split(r"(?m)^---[ \t]*$", text):
            if part.strip():
                yield fence[2].lower(), above, part
            above += part.count("\n")
        lines[place - 1 : end + 1] = [""] * len(lines[place - 1 : end + 1])
        place = end


def in_note(text: str, stem: str) -> Contents | None:
    if not SIGN.search(text):
        return None
    lines = re.split(r"\r\n?|\n", text)
    monsters: list[tuple[int, UntypedJson]] = []
    encounters: list[tuple[int, UntypedJson]] = []
    broken: list[Found] = []
    for kind, above, yaml in blocks_in(lines):
        try:
            (monsters if kind == "statblock" else encounters).append(
                (above, UntypedJson(parsed(yaml, above)))
            )
        except InputError as error:
            name = re.search(r"(?im)^\W?name\W?: *\W?([\w' -]+)", yaml)
            place = error.problems[0].line or above
            broken.append(Found(name[1] if name else kind, place, partial(fail, error)))
    for number, line in enumerate(lines, 1):
        for listed in INLINE.findall(line):
            encounters.append(
                (number, UntypedJson({"creatures": re.split(r", ?(?=\w+:|\D)", listed)}))
            )
    if not (monsters or encounters or broken):
        return None
    rest = "\n".join(lines)
    typed = pasted.recognise(rest, "")
    # The note round a lone monster is about it.
    alone = len(monsters) == 1 and not (typed or encounters or broken)
    prose = [line.text for line in lines_of(rest) if not line.level] if alone else []
    contents = together(monsters, encounters, stem, prose, typed.found if typed else [])
    format = contents.format or (typed.format if typed else STATBLOCKS)
    return Contents(format, [*contents.found, *broken], contents.warnings)


def fail(error: InputError) -> Draft:
    raise error


def in_data(data: object, stem: str) -> Contents | None:
    """The same without the fences round them, or as the plugin exports its bestiary."""
    root = UntypedJson(data)
    entries = [(1, UntypedJson(item.value)) for item in root.each()]
    if any(fantasy_statblocks.fits(entry) for _, entry in entries):
        return together(entries, [], stem, [], [])
    if entries and all(initiative_tracker.fits(entry) for _, entry in entries):
        return together([], entries, stem, [], [])
    return None


def together(
    monsters: list[tuple[int, UntypedJson]],
    encounters: list[tuple[int, UntypedJson]],
    stem: str,
    prose: list[str],
    typed: list[Found],
) -> Contents:
    """A monster that one of the encounters calls for is listed only there."""
    monster_file = fantasy_statblocks.MonsterFile([entry for _, entry in monsters])
    found = [
        Found(name, line, partial(monster_file.draft_of, entry, name, prose))
        for line, entry in monsters
        for name in [fantasy_statblocks.name_of(entry) or stem or "Nameless"]
    ]
    found += typed
    here = {squeezed(each.name): each for each in found}
    met: list[Found] = []
    warnings: list[str] = []
    called: set[str] = set()
    for line, encounter in encounters:
        met += initiative_tracker.found_in(encounter, line, here, called, warnings)
    if len(encounters) > 1:
        warnings.append(
            Message(
                "the creatures of its {count} encounters are listed together", count=len(encounters)
            )
        )
    found = [*met, *(each for each in found if squeezed(each.name) not in called)]
    if not found and encounters:
        raise InputError("the encounter lists no `creatures`")
    names = [STATBLOCKS] * bool(monsters) + [TRACKER] * bool(encounters)
    return Contents(joined_by_and(names), found, tuple(dict.fromkeys(warnings)))
