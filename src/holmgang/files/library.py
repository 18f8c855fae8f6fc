"""A user's own fighters: one to a file, under `library/SYSTEM/` in the data folder.

A name is only ever compared with those that are there, and never made into a path to read.
"""

from __future__ import annotations

import copy
import json
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pydantic import ValidationError

from holmgang.core.errors import InputError, meant, unknown
from holmgang.files.encounter import SYSTEMS, model_of
from holmgang.files.entries import FighterEntry, slug
from holmgang.files.hints import parts_of
from holmgang.files.reading.document import Document, folded, squeezed
from holmgang.files.reading.fields import Fault, in_our_words, keys_of
from holmgang.files.reading.validation_errors import refusal
from holmgang.files.storage import data_folder, file_names, library_index
from holmgang.files.storage.library_index import SUFFIXES as SUFFIXES
from holmgang.files.storage.library_index import Kept as Kept

if TYPE_CHECKING:
    from holmgang.files.storage.trash import Thrown

Data = dict[str, Any]
# They say how a fighter is met, and nothing of what it is.
OF_THE_MOMENT = ("count", "at", "secret", "height", "member")
# After a `use`, it passes over the library's fighter of that name.
OF_THE_BESTIARY = " (bestiary)"


class FromBestiary(str):
    """A `use` that has been through the library, so one's own goblin can build on the book's."""


class Index:
    def __init__(self, there: Iterable[Kept]) -> None:
        self.by_name: dict[str, Kept] = {}
        self.by_file: dict[str, Kept] = {}
        for each in there:
            self.add(each)

    def add(self, new: Kept) -> None:
        self.by_name.setdefault(squeezed(new.name), new)
        self.by_file.setdefault(squeezed(new.stem), new)

    def drop(self, old: Kept) -> None:
        del self.by_name[squeezed(old.name)]
        if self.by_file.get(squeezed(old.stem)) is old:
            del self.by_file[squeezed(old.stem)]


INDEXES: ContextVar[dict[str, Index] | None] = ContextVar("indexes", default=None)


@contextmanager
def unchanged() -> Iterator[None]:
    """For work on many fighters: each folder is listed once, and only `save` changes it."""
    outer = INDEXES.get()
    token = INDEXES.set({} if outer is None else outer)
    try:
        yield
    finally:
        INDEXES.reset(token)


def index_of(system: str) -> Index:
    indexes = INDEXES.get()
    if indexes is None:
        return Index(shelf(system))
    if system not in indexes:
        indexes[system] = Index(shelf(system))
    return indexes[system]


def folder(system: str) -> Path:
    if system not in SYSTEMS:
        raise InputError(unknown("system", system, SYSTEMS))
    return data_folder.folder() / "library" / system


def shelf(system: str) -> list[Kept]:
    return library_index.listed(folder(system))


def kept(system: str, name: str) -> Kept | None:
    """By the fighter's name, or else by its file's."""
    index = index_of(system)
    return index.by_name.get(squeezed(name)) or index.by_file.get(squeezed(name))


def names(system: str) -> list[str]:
    return sorted({each.name for each in index_of(system).by_name.values()}, key=str.casefold)


def has(system: str, name: str) -> bool:
    return system in SYSTEMS and kept(system, name) is not None


def find(system: str, name: str) -> Data | None:
    """As its file has it."""
    found = kept(system, name)
    if found is None:
        return None
    # Its name may be remembered from a time when the file could be read.
    document, problems = library_index.read(found.path, found.stamp)
    if problems:
        raise InputError(*problems)
    return {"name": found.name} | respelt(fighter_model(system), copy.deepcopy(document.data))


@unchanged()
def save(system: str, fighter: Mapping[str, Any], replace: bool = False) -> Path:
    """It is checked first. One that is replaced goes to the trash folder."""
    from holmgang.files.storage import trash, writing

    place = folder(system)
    whole = {k: v for k, v in standing_alone(system, fighter).items() if k not in OF_THE_MOMENT}
    name = checked(system, Document("fighter"), whole).name
    whole = {"name": name} | whole
    old = to_be_replaced(system, name, replace)
    # The old file is written over, so that there is at no moment none, nor two.
    path = old.path if old else free_path(place / f"{stem_for(name)}.yaml")
    is_json = path.suffix.lower() == ".json"
    text = json.dumps(whole, ensure_ascii=False, indent=2) if is_json else writing.as_yaml(whole)
    if old:
        trash.keep_a_copy(data_folder.folder(), path)
    writing.write(path, text, replace=old is not None)
    if old:
        index_of(system).drop(old)
    index_of(system).add(library_index.as_it_is(path))
    return path


def to_be_replaced(system: str, name: str, replace: bool) -> Kept | None:
    from holmgang.files.storage import writing

    old = index_of(system).by_name.get(squeezed(name))
    if old and not replace:
        raise writing.Exists(f"the library has a fighter called {old.name!r} already")
    return old


def stem_for(name: str) -> str:
    return file_names.stem_for(slug(name)[:60])


def free_path(wanted: Path) -> Path:
    path, number = wanted, 1
    while path.exists():
        number += 1
        path = wanted.with_stem(f"{wanted.stem}-{number}")
    return path


def remove(system: str, name: str) -> None:
    """Its file goes to the trash folder."""
    from holmgang.files.storage import trash

    found = kept(system, name)
    if found is None:
        raise InputError(unknown("fighter", name, names(system)))
    trash.throw_away(data_folder.folder(), found.path)


def restore(system: str, thrown: Thrown, replace: bool = False) -> None:
    """From the trash, where one that is replaced goes."""
    from holmgang.files.storage import trash

    old = to_be_replaced(system, library_index.as_it_is(thrown.path).name, replace)
    path = folder(system) / thrown.path.name
    if old and old.path == path:
        trash.put_back(data_folder.folder(), thrown, path, replace=True)
        return
    trash.put_back(data_folder.folder(), thrown, free_path(path))
    if old:
        trash.throw_away(data_folder.folder(), old.path, replaced=True)


def fighter_model(system: str) -> type[FighterEntry]:
    side = dict(parts_of(model_of(system)))["sides"]
    model = dict(parts_of(side))["fighters"]
    assert issubclass(model, FighterEntry)
    return model


def respelt(model: type[FighterEntry], keys: Mapping[str, Any]) -> Data:
    given = ((folded(str(key)), value) for key, value in keys.items() if value is not None)
    ours = {model.also_spelt.get(key, key): value for key, value in given}
    return {key: in_our_words(keys_of(model).get(key), value) for key, value in ours.items()}


def checked(system: str, document: Document, fighter: Data) -> FighterEntry:
    try:
        return fighter_model(system).model_validate(fighter)
    except ValidationError as error:
        raise refusal(document, error, lambda place, cause: cause) from None


def standing_alone(system: str, fighter: Mapping[str, Any], seen: tuple[Path, ...] = ()) -> Data:
    """With what it takes from the library written into it."""
    given = respelt(fighter_model(system), fighter)
    use = given.get("use")
    if use is None or isinstance(use, FromBestiary | dict | list):
        return given
    found = kept(system, str(use))
    if found is None or found.path in seen:
        return given | {"use": FromBestiary(use)}
    own = standing_alone(system, find(system, str(use)) or {}, (*seen, found.path))
    checked(system, found.document, own)
    del given["use"]
    return MERGES.get(system, dict.__or__)(own, given)


def merged_creature(own: Data, given: Data) -> Data:
    """As keys beside one of the bestiary's do."""
    from holmgang.files.dnd5e.keys.values import ABILITY_NAMES

    if "hp" in given and "class" not in own:
        own.pop("hit_dice", None)
    if "attacks" in given:
        own.pop("multiattack", None)
    return merged_under("abilities", ABILITY_NAMES, own, given)


def merged_under(key: str, spellings: Mapping[str, str], own: Data, given: Data) -> Data:
    if not (isinstance(own.get(key), dict) and isinstance(given.get(key), dict)):
        return own | given
    pairs = [*own[key].items(), *given[key].items()]
    return own | given | {key: {spellings.get(folded(k), folded(k)): v for k, v in pairs}}


MERGES: dict[str, Callable[[Data, Data], Data]] = {
    "dnd5e": merged_creature,
    "system16": lambda own, given: merged_under("improvements", {"defense": "defence"}, own, given),
}


def as_in_its_file(system: str, fighter: Data, name: str) -> Data:
    """There, a `use` of its own name means the bestiary's, and not the fighter as it was."""
    own = kept(system, name)
    is_itself = own is not None and kept(system, str(fighter.get("use"))) == own
    return past_the_library(fighter) if is_itself else fighter


def past_the_library(fighter: object) -> Data:
    """For one who is summoned: a fighter that summoned its own kind would never be spelt out."""
    given = fighter if isinstance(fighter, dict) else {"use": fighter}
    return {k: FromBestiary(v) if folded(k) == "use" and v else v for k, v in given.items()}


def filled_in(system: str, given: Data) -> Data:
    """For the systems' models. A `use` that is left is for the bestiary."""
    if "use" not in given:
        return given
    try:
        whole = standing_alone(system, given)
    except InputError as error:
        raise Fault(f"in the library, {error.problems[0]}", "use") from None
    if "use" not in whole:
        return whole
    name = str(whole["use"])
    if system != "dnd5e":
        cause = unknown("fighter", name, names(system))
        raise Fault(f"only dnd5e has a bestiary, so this is for your library: {cause}", "use")
    from holmgang.files.dnd5e.bestiary import monsters

    if name.endswith(OF_THE_BESTIARY):
        return whole | {"use": FromBestiary(name.removesuffix(OF_THE_BESTIARY))}
    close = None if monsters.called(name) else meant(name, names(system))
    if close and squeezed(close) != squeezed(name):
        raise Fault(unknown("fighter", name, [close]), "use")
    return whole
