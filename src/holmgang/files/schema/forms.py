"""How a value may be written, for each check that turns it into what its model holds."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from holmgang.files import entries, pentagram, system16
from holmgang.files.dnd5e import values
from holmgang.files.dnd5e.characters import choices
from holmgang.files.dnd5e.keys import attacks, effects, parts, printed
from holmgang.files.maps import keys
from holmgang.files.reading import fields, nordic_words
from holmgang.files.schema.shapes import SCALARS, Schema, any_case, of_type, text, when

Form = Callable[[Schema], Schema]

NUMBER = r"\s*[-+\u2212\u2013]?[0-9]+([.,][0-9]+)?\s*"
TRUTH = any_case([*fields.TRUTHS, *nordic_words.spellings(fields.TRUTHS)])
TEXT = of_type(*SCALARS)
A_TRUTH = text(f"^{TRUTH}$", "true or false") | of_type("boolean", "string")
DICE = text("[0-9%]", "a number or dice, such as 2d6+1") | of_type("string", "integer")
DAMAGE = text("[0-9]", "damage such as 1d8+3 slashing") | of_type("string", "integer", "array")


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


def bonuses(held: Schema) -> Schema:
    names = of_type("array", "string", items=held["propertyNames"])
    return when("object", held, names)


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
    keys.as_rows: or_else("string"),
    pentagram.as_dice_count: or_text(r"^[0-9 ]*([dDtT]10)? *$", "a number of d10s, such as 4"),
    pentagram.as_ready_bonus: lambda held: when("number", {"enum": [0, 2, 3, 4, 5]}, held),
    system16.as_ranges: or_else("string", "object"),
    system16.as_cover: lambda held: when("number", {"enum": [0, 5, 10, 15]}, held),
    system16.as_shield: lambda held: {"anyOf": [held, A_TRUTH]},
    values.as_damage: just(DAMAGE),
    values.as_feet: LENGTH,
    values.as_range: or_else("string", "integer", "object"),
    values.as_reach_of_power: or_text(
        f"[0-9]|^{any_case(('self', 'touch'))}$", "feet, touch or self"
    ),
    values.as_rounds: or_text("[0-9]", "a number of rounds, or such as 1 minute"),
    values.as_time: just(
        text(f"[0-9]|^{any_case((*values.TIMES, 'bonus'))}$", "a time, such as bonus_action")
        | of_type("string", "integer", examples=list(values.TIMES))
    ),
    values.as_area: or_text("^[0-9]", "an area such as 30 ft cone"),
    values.as_recharge: or_text("[1-6]", "the rolls that recharge it, such as 5-6"),
    values.as_challenge: or_text("[0-9]", "a challenge rating, such as 3 or 1/4"),
    attacks.as_times: just(of_type("string", "integer")),
    effects.as_effect: lambda held: when("object", held, DAMAGE),
    printed.as_score: same,
    parts.as_slots: lambda held: when("object", {}, one_or_many(held)),
    parts.as_bonuses: bonuses,
    parts.as_routines: just(of_type("integer", "string", "array", "object")),
    choices.as_shield: just(TEXT),
}


def defences(check: fields.Vocabulary) -> Schema:
    """A single word must be a known one. The book's longer wordings are left to the reader."""
    one = text(f"[ ,;-]|^{any_case(check.spellings)}$", "a damage type, such as fire")
    one["examples"] = list(check.words)
    return when("array", {"items": one}, one)
