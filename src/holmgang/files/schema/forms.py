"""How a value may be written, for each check that turns it into what its model holds."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from holmgang.files import entries, steering
from holmgang.files.maps import keys
from holmgang.files.reading import fields, nordic_words
from holmgang.files.reading.fields import Model
from holmgang.files.schema.shapes import SCALARS, Schema, any_case, of_type, text, when

Form = Callable[[Schema], Schema]


@dataclass(frozen=True, kw_only=True)
class GameSchema:
    """What the schema cannot read off a game's models."""

    # For each of its checks of a value.
    forms: Mapping[Callable[..., Any], Form] = field(default_factory=dict)
    # The checks of plain keys that a model reads later, each with that model.
    checked_as: Mapping[Callable[..., Any], type[Model]] = field(default_factory=dict)
    # What a model reads itself before its fields do, such as `15 (natural armor)`.
    read_first: Mapping[tuple[type[Model], str], Form] = field(default_factory=dict)
    # Names for an editor to offer. Others are valid too.
    offered: Mapping[tuple[type[Model], str], Callable[[], Iterable[str]]] = field(
        default_factory=dict
    )
    # The keys that supply a model's name.
    named_by: Mapping[type[Model], list[str]] = field(default_factory=dict)
    # A model's keys that are spelt out into others, and so are the fields of another model.
    more_keys: Mapping[type[Model], type[Model]] = field(default_factory=dict)
    # The models whose required keys may be filled in from elsewhere.
    filled_in: tuple[type[Model], ...] = ()


NUMBER = r"\s*[-+\u2212\u2013]?[0-9]+([.,][0-9]+)?\s*"
TRUTH = any_case([*fields.TRUTHS, *nordic_words.spellings(fields.TRUTHS)])
TEXT = of_type(*SCALARS)
A_TRUTH = text(f"^{TRUTH}$", "true or false") | of_type("boolean", "string")
DICE = text("[0-9%]", "a number or dice, such as 2d6+1") | of_type("string", "integer")


def same(held: Schema) -> Schema:
    return held


def just(written: Schema) -> Form:
    return lambda held: written


def or_text(pattern: str, expected: str) -> Form:
    return lambda held: when("string", text(pattern, expected), held)


def or_else(*types: str) -> Form:
    return lambda held: when(types, {}, held)


def one_or_many(held: Schema) -> Schema:
    return when("array", held, held["items"])


def with_commas(held: Schema) -> Schema:
    several = {"type": "string", "pattern": "[,;]"}
    return {"if": several, "else": one_or_many(held)}


LENGTH = or_text(rf"^{NUMBER}[A-Za-z'\u2019]*\.?\s*$", "a length, such as 30")

FORMS: dict[Callable[..., Any], Form] = {
    fields.as_number: or_text(f"^{NUMBER}$", "a number"),
    fields.as_metres: LENGTH,
    fields.as_text: or_else("number", "boolean"),
    fields.as_words: with_commas,
    fields.as_dice: just(DICE),
    entries.as_morale: just(
        text(f"^({TRUTH}$| *[0-9])", "a share, such as 0.5 or 50%")
        | of_type(*SCALARS, minimum=0.01, maximum=1)
    ),
    steering.as_kept: just(of_type("string", "array", "object")),
    keys.as_rows: or_else("string"),
}


def word_list(check: fields.Vocabulary) -> Schema:
    """A single damage type must be a known one. Longer wordings are left to the reader."""
    one = text(f"[ ,;-]|^{any_case(check.spellings)}$", "a damage type, such as fire")
    one["examples"] = list(check.words)
    return when("array", {"items": one}, one)
