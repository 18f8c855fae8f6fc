"""`file:` in an encounter or a day. Its fighters are written in before anything is checked.

Only `load` comes here, so an encounter that is given as text can read no files.
"""

from __future__ import annotations

import os
from pathlib import Path
from typing import TYPE_CHECKING, Any

from holmgang.core.errors import InputError, Problem, message_of, unknown
from holmgang.core.messages import Message
from holmgang.files import encounter, library
from holmgang.files.entries import HOLDERS, MOST_FIGHTERS, OF_FIGHTERS
from holmgang.files.games import game_named
from holmgang.files.reading import fields, nordic_words
from holmgang.files.reading.document import Document, folded, squeezed
from holmgang.files.reading.excerpt import Excerpt, Part, listed
from holmgang.files.reading.fields import MOST_PROBLEMS, described

# The importers take a while to load, and most encounters name no file.
if TYPE_CHECKING:
    from holmgang.files.importing.found import Contents, Found
OWN_KEYS = ("file", "pick")


def english(key: str) -> str:
    return nordic_words.english(folded(key), (*HOLDERS, *OWN_KEYS))


@library.unchanged()
def with_files(document: Document, folder: Path) -> tuple[Document, tuple[Problem, ...]]:
    """With what there is to say of those files."""
    if not isinstance(document.data, dict):
        return document, ()
    reader = Includer(document, folder)
    whole = reader.walk(Part((), document.data), "")
    if reader.problems:
        raise InputError(*list(dict.fromkeys(reader.problems))[:MOST_PROBLEMS])
    if not reader.files:
        return document, ()
    return Excerpt(document, whole), tuple(dict.fromkeys(reader.warnings))


def names_a_file(value: Any) -> bool:
    return isinstance(value, dict) and any(
        english(key) == "file" and item is not None for key, item in value.items()
    )


class Includer:
    def __init__(self, document: Document, folder: Path) -> None:
        self.document = document
        self.folder = folder
        self.files: dict[Path, Contents] = {}
        self.fighters = 0
        self.problems: list[Problem] = []
        self.warnings: list[Problem] = []

    def walk(self, part: Part, key: str) -> Part:
        if key in OF_FIGHTERS and (isinstance(part.value, list) or names_a_file(part.value)):
            items = listed(part) if isinstance(part.value, list) else [part]
            return Part(part.place, [each for item in items for each in self.written_in(item)])
        if isinstance(part.value, list):
            return Part(part.place, [self.walk(item, "") for item in listed(part)])
        if not isinstance(part.value, dict):
            return part
        inner = {
            k: self.walk(Part((*part.place, k), v), english(k)) if english(k) in HOLDERS else v
            for k, v in part.value.items()
        }
        return Part(part.place, inner)

    def written_in(self, item: Part) -> list[Part]:
        if not names_a_file(item.value) or self.fighters > MOST_FIGHTERS:
            return [item]
        try:
            return [Part(item.place, entry) for entry in self.entries(item)]
        except InputError as error:
            key = next(key for key in item.value if english(key) == "file")
            self.problems += [
                p if p.file == self.document.name and p.key else self.at(item, key, message_of(p))
                for p in error.problems
            ]
            return []

    def at(self, item: Part, key: str, cause: str) -> Problem:
        return self.document.problem((*item.place, key), cause)

    def entries(self, item: Part) -> list[dict[str, Any]]:
        from holmgang.files.importing import importer

        system = encounter.system_of(self.document, top_keys(self.document))
        own = {english(key): key for key in item.value if english(key) in OWN_KEYS}
        others = {key: value for key, value in item.value.items() if key not in own.values()}
        given = fields.respelt(game_named(system).fighter, others)
        for key in ("use", "stat_block"):
            if key in given:
                raise InputError(Message("cannot go with `{key}`: give one of the two", key=key))
        path = self.path_of(item.value[own["file"]])
        contents = self.contents_of(path, system)
        found = picked(contents.found, item.value.get(own.get("pick")), given.get("name"))
        self.fighters += len(found)
        if self.fighters > MOST_FIGHTERS:
            raise InputError(
                Message("more than {most:,} fighters; choose some with `pick`", most=MOST_FIGHTERS)
            )
        entries = []
        said = [Problem(cause, str(path)) for cause in contents.warnings if "pick" not in own]
        for each in found:
            fighter = importer.fighter_of(each, str(path), system)
            entry = fields.respelt(game_named(system).fighter, fighter.entry)
            entries.append(overridden(system, entry, given))
            said += fighter.warnings
        self.warnings += said
        return entries

    def path_of(self, spelt: Any) -> Path:
        if not isinstance(spelt, str) or not spelt.strip() or not spelt.isprintable():
            raise InputError(Message("expected a file's name, not {found}", found=described(spelt)))
        # A path from Windows works everywhere.
        return self.folder / spelt.strip().replace("\\", "/")

    def contents_of(self, path: Path, system: str) -> Contents:
        from holmgang.files.importing import formats, importer

        if path not in self.files:
            if os.path.exists(path) and not os.path.isfile(path):
                raise InputError(Problem("not a plain file", str(path)))
            self.files[path] = formats.recognise(importer.content_of(path), str(path), system)
        return self.files[path]


def top_keys(document: Document) -> dict[str, str]:
    return {folded(key): key for key in document.data}


def picked(found: list[Found], pick: Any, name: Any) -> list[Found]:
    """Of several, `name` picks one too, since it could not be the name of them all."""
    if pick is None and (name is None or len(found) == 1):
        return found
    names = pick if isinstance(pick, list) and pick else [name if pick is None else pick]
    by_name: dict[str, list[Found]] = {}
    for each in found:
        by_name.setdefault(squeezed(each.name), []).append(each)
    chosen = []
    for each_name in names:
        if not isinstance(each_name, str | int):
            raise InputError(
                Message(
                    "`pick` takes a name or a list of names, not {found}",
                    found=described(each_name),
                )
            )
        if squeezed(str(each_name)) not in by_name:
            advice = (
                Message("choose one with `pick`, and `name` renames it") if pick is None else ""
            )
            valid = list(dict.fromkeys(each.name for each in found))
            raise InputError(unknown("fighter", str(each_name), valid, advice))
        chosen += by_name[squeezed(str(each_name))]
    return chosen


def overridden(system: str, entry: dict[str, Any], given: dict[str, Any]) -> dict[str, Any]:
    """As by keys beside `use`. The file's notes stay, since they hold what is not run."""
    if "attacks" in given and isinstance(entry.get("actions"), list):
        entry["actions"] = [
            action["name"] if isinstance(action, dict) and "makes_attack" in action else action
            for action in entry["actions"]
        ]
    if isinstance(given.get("notes"), str) and entry.get("notes"):
        given = given | {"notes": f"{given['notes']}\n{entry['notes']}"}
    return game_named(system).fighter.merged(entry, given)
