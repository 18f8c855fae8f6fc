"""`use:` in a fighter's keys: one from the user's library, with other keys laid over it.

A game's fighter model calls this as it is checked, and hands itself in as `model`.
"""

from __future__ import annotations

import copy
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from holmgang.core.errors import InputError, message_of, unknown
from holmgang.core.messages import Message
from holmgang.files.entries import FighterEntry
from holmgang.files.reading.document import Document, folded
from holmgang.files.reading.fields import Fault, respelt
from holmgang.files.reading.validation_errors import as_input_error
from holmgang.files.storage import library_index
from holmgang.files.storage.library_index import LibraryFile

Data = dict[str, Any]
# After a `use`, it passes over the library's fighter of that name.
BESTIARY_SUFFIX = " (bestiary)"


class FromBestiary(str):
    """A `use` that has been through the library, so one's own goblin can build on the book's."""


def filled_in(system: str, model: type[FighterEntry], given: Data) -> Data:
    """A `use` that is left names nobody in the library."""
    if "use" not in given:
        return given
    try:
        return standing_alone(system, model, given)
    except InputError as error:
        raise Fault(
            Message("in the library, {cause}", cause=message_of(error.problems[0])), "use"
        ) from None


def from_library_alone(system: str, model: type[FighterEntry], given: Data) -> Data:
    """For a game with no bestiary."""
    whole = filled_in(system, model, given)
    if "use" in whole:
        cause = unknown("fighter", str(whole["use"]), library_index.names(system))
        raise Fault(
            Message("only dnd5e has a bestiary, so this is for your library: {cause}", cause=cause),
            "use",
        )
    return whole


def standing_alone(
    system: str, model: type[FighterEntry], fighter: Mapping[str, Any], seen: tuple[Path, ...] = ()
) -> Data:
    """With what it takes from the library written into it."""
    given = respelt(model, fighter)
    use = given.get("use")
    if use is None or isinstance(use, FromBestiary | dict | list):
        return given
    found = library_index.index_of(system).find(str(use))
    if found is None or found.path in seen:
        return given | {"use": FromBestiary(use)}
    own = standing_alone(system, model, keys_in(found, model), (*seen, found.path))
    checked(model, found.document, own)
    del given["use"]
    return model.merged(own, given)


def keys_in(found: LibraryFile, model: type[FighterEntry]) -> Data:
    # Its name may be remembered from a time when the file could be read.
    document, problems = library_index.read(found.path, found.stamp)
    if problems:
        raise InputError(*problems)
    return {"name": found.name} | respelt(model, copy.deepcopy(document.data))


def checked(model: type[FighterEntry], document: Document, fighter: Data) -> FighterEntry:
    try:
        return model.model_validate(fighter)
    except ValidationError as error:
        raise as_input_error(document, error, lambda place, cause: cause) from None


def merged_under(key: str, spellings: Mapping[str, str], own: Data, given: Data) -> Data:
    """The keys under `key` are replaced one by one, and any other key as a whole."""
    if not (isinstance(own.get(key), dict) and isinstance(given.get(key), dict)):
        return own | given
    pairs = [*own[key].items(), *given[key].items()]
    return own | given | {key: {spellings.get(folded(k), folded(k)): v for k, v in pairs}}


def skipping_the_library(fighter: Data) -> Data:
    """For one who is summoned: a fighter that summoned its own kind would never be spelt out."""
    return {k: FromBestiary(v) if folded(k) == "use" and v else v for k, v in fighter.items()}
