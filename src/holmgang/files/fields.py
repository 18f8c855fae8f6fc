"""The kinds of value that encounter files hold, and the words for getting one wrong."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Annotated, Any, ClassVar, get_args

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    GetCoreSchemaHandler,
    ValidationError,
    model_validator,
)
from pydantic_core import CoreSchema, ErrorDetails

from holmgang.core.dice import Dice
from holmgang.core.errors import InputError, shorten, unknown
from holmgang.core.notation import read_dice, tidy
from holmgang.files.document import Document, Place, folded, looked_up
from holmgang.files.lengths import without_unit

MOST_PROBLEMS = 20


class Fault(ValueError):
    """A validator's complaint about something at `place` inside the value it was given."""

    def __init__(self, cause: str, *place: str | int) -> None:
        super().__init__(cause)
        self.causes: list[tuple[Place, str]] = [(place, cause)]


class Model(BaseModel):
    """Part of a file. A key with no value counts as absent, and an unknown key is an error."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    # Other spellings of keys, and causes to give for keys that users may expect here.
    also_spelt: ClassVar[Mapping[str, str]] = {}
    not_here: ClassVar[Mapping[str, str]] = {}
    # The key that a bare value stands for, so that `longsword` can mean `{name: longsword}`.
    shorthand: ClassVar[str | None] = None

    @classmethod
    def complete(cls, given: dict[str, Any]) -> dict[str, Any]:
        """A place to fill in keys from elsewhere, such as a bestiary."""
        return given

    @classmethod
    def valid_keys(cls) -> list[str]:
        return [info.alias or name for name, info in cls.model_fields.items()]

    @model_validator(mode="before")
    @classmethod
    def check_keys(cls, data: Any) -> Any:
        if cls.shorthand and isinstance(data, str | int | float):
            data = {cls.shorthand: data}
        if not isinstance(data, dict):
            return data
        valid = cls.valid_keys()
        given: dict[str, Any] = {}
        first: dict[str, str] = {}
        fault = Fault("")
        fault.causes = []
        for spelt, value in data.items():
            key = cls.also_spelt.get(folded(str(spelt)), folded(str(spelt)))
            if key not in valid:
                cause = cls.not_here.get(key) or unknown("key", str(spelt), valid)
                fault.causes.append(((str(spelt),), cause))
            elif key in given:
                cause = f"means the same as {first[key]!r}: give only one"
                fault.causes.append(((str(spelt),), cause))
            elif value is not None:
                given[key], first[key] = value, str(spelt)
            if len(fault.causes) > MOST_PROBLEMS:
                break
        if fault.causes:
            raise fault
        return cls.complete(given)


def described(value: Any) -> str:
    if isinstance(value, dict | list):
        return "a list" if isinstance(value, list) else "keys with values"
    if value is None or isinstance(value, bool):
        return "nothing" if value is None else str(value).lower()
    return repr(shorten(value)) if isinstance(value, str) else str(value)


def as_number(value: Any) -> Any:
    if isinstance(value, bool):
        raise ValueError(f"expected a number, not {described(value)}")
    if isinstance(value, str):
        text = tidy(value).strip()
        if re.fullmatch(r"[-+]?[0-9]{1,30}(,[0-9]{1,2}|\.[0-9]+)?([eE][-+]?[0-9]{1,2})?", text):
            return int(text) if text.lstrip("+-").isdigit() else float(text.replace(",", "."))
    return value


def as_metres(value: Any) -> Any:
    return as_number(without_unit(value, "metres"))


def as_truth(value: Any) -> Any:
    """YAML 1.2 leaves `yes` and `no` as text."""
    words = {"yes": True, "on": True, "true": True, "no": False, "off": False, "false": False}
    return words.get(folded(value), value) if isinstance(value, str) else value


def as_text(value: Any) -> Any:
    if isinstance(value, bool | int | float):
        return described(value)
    if not isinstance(value, str):
        return value
    text = " ".join(unicodedata.normalize("NFC", value).split())
    if not text:
        raise ValueError("must not be empty")
    if any(unicodedata.category(letter) == "Cc" for letter in text):
        raise ValueError("must not hold control characters")
    return text


def as_list(value: Any) -> Any:
    """One item may stand for a list of one."""
    return value if isinstance(value, list | tuple) else [value]


def as_words(value: Any) -> Any:
    if isinstance(value, str):
        return [word.strip() for word in re.split(r"[,;]", value) if word.strip()]
    if isinstance(value, dict):
        raise ValueError(f"expected a list of words, as in [a, b], not {described(value)}")
    return as_list(value)


class FixedWord(BeforeValidator):
    """Marks a word from a fixed list, which never holds a comma."""


class Listing:
    """One item may stand for a list of one, and text with commas for a list of fixed words."""

    def __get_pydantic_core_schema__(self, kind: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        marks = [mark for item in get_args(kind) for mark in getattr(item, "__metadata__", ())]
        fixed = any(isinstance(mark, FixedWord) for mark in marks)
        check = BeforeValidator(as_words if fixed else as_list)
        return check.__get_pydantic_core_schema__(kind, handler)


@lru_cache(maxsize=4096)
def dice_of(text: str) -> Dice:
    return read_dice(text)


def as_dice(value: Any) -> str:
    number = as_number(value) if isinstance(value, str) else value
    if isinstance(number, float) and number.is_integer():
        value = int(number)
    if isinstance(value, bool) or not isinstance(value, str | int):
        raise ValueError(f"expected a number or dice such as 2d6+1, not {described(value)}")
    return dice_of(str(value)).notation()


def one_of(what: str, valid: Sequence[str], also: Mapping[str, str] = {}) -> BeforeValidator:
    """A word from a fixed list, in any letter case."""
    spellings = {**{word: word for word in valid}, **also}

    def check(value: Any) -> str:
        if value is None or isinstance(value, dict | list):
            raise ValueError(f"expected one of {', '.join(valid)}, not {described(value)}")
        word = folded(value if isinstance(value, str) else described(value))
        word = looked_up(word, spellings) or word
        if word not in valid:
            raise ValueError(unknown(what, value if isinstance(value, str) else word, valid))
        return word

    return FixedWord(check)


Whole = Annotated[int, BeforeValidator(as_number)]
Count = Annotated[Whole, Field(ge=0, le=1000)]
Modifier = Annotated[Whole, Field(ge=-1000, le=1000)]
Length = Annotated[float, BeforeValidator(as_metres), Field(ge=0, le=10_000)]
Text = Annotated[str, BeforeValidator(as_text), Field(max_length=200)]
DiceText = Annotated[str, BeforeValidator(as_dice)]
OneOrMany = Listing()

EXPECTED = {
    "int_": "a whole number",
    "float_": "a number",
    "finite_": "a number",
    "string_type": "text",
    "bool_": "true or false",
    "list_": "a list",
    "tuple_": "a list",
    "dict_": "keys with values",
    "model_": "keys with values",
}
BOUNDS = {
    "greater_than_equal": "must be at least {ge:g}, not {input}",
    "greater_than": "must be more than {gt:g}, not {input}",
    "less_than_equal": "must be at most {le:,.0f}, not {input}",
    "too_short": "needs at least {min_length}, but has {actual_length}",
    "too_long": "may have at most {max_length}",
    "string_too_long": "may have at most {max_length} characters",
    "missing": "is missing",
}


def causes_of(error: ErrorDetails) -> list[tuple[Place, str]]:
    place = tuple(part for part in error["loc"] if part != "[key]")
    context = error.get("ctx", {})
    raised = context.get("error")
    if isinstance(raised, Fault):
        return [((*place, *inner), cause) for inner, cause in raised.causes]
    if raised is not None:
        return [(place, str(raised))]
    if error["type"] in BOUNDS:
        return [(place, BOUNDS[error["type"]].format(**context, input=described(error["input"])))]
    for kind, expected in EXPECTED.items():
        if error["type"].startswith(kind):
            return [(place, f"expected {expected}, not {described(error['input'])}")]
    return [(place, error["msg"])]


def other_spellings(model: type[Model]) -> Iterator[tuple[str, str]]:
    yield from model.also_spelt.items()
    for subclass in model.__subclasses__():
        yield from other_spellings(subclass)


def as_written(document: Document, place: Place) -> Place:
    """Pydantic names a key in our spelling, but the user must find it in theirs."""
    written: Place = ()
    for part in place:
        spellings = [part, *(spelt for spelt, key in other_spellings(Model) if key == part)]
        written += (next((s for s in spellings if (*written, s) in document.lines), part),)
    return written


def refusal(
    document: Document, error: ValidationError, reword: Callable[[Place, str], str]
) -> InputError:
    causes = [cause for details in error.errors() for cause in causes_of(details)]
    problems = [
        document.problem(as_written(document, place), reword(place, cause))
        for place, cause in causes[:MOST_PROBLEMS]
    ]
    return InputError(*sorted(problems, key=lambda problem: problem.line or 0))
