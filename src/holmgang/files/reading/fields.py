"""The kinds of value that encounter files hold, and the checks of them."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence, Set
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from typing import Annotated, Any, ClassVar, get_args

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    GetCoreSchemaHandler,
    model_validator,
)
from pydantic_core import CoreSchema

from holmgang.core.dice import Dice
from holmgang.core.errors import InputError, meant, nearest, shorten, unknown
from holmgang.core.messages import Message
from holmgang.core.notation import read_dice, tidy
from holmgang.files.reading import nordic_words
from holmgang.files.reading.declarations import NO_TABLE, Key
from holmgang.files.reading.document import Place, folded, looked_up
from holmgang.files.reading.lengths import without_unit
from holmgang.files.reading.shared_schemas import share_schema

MOST_PROBLEMS = 20
# For any one value, so that no reader of a line or a list has to bound its own work.
MOST_LETTERS = 5_000
MOST_ITEMS = 2_000
PAGES = ("notes", "stat_block", "map", "grid")
# Each key's other spellings, in any model.
SPELLINGS: dict[str, dict[str, None]] = {}
TRUTHS = {"yes": True, "on": True, "true": True, "no": False, "off": False, "false": False}


class Fault(ValueError):
    """A validator's complaint about something at `place` inside the value it was given."""

    def __init__(self, cause: str, *place: str | int) -> None:
        super().__init__(cause)
        self.causes: list[tuple[Place, str]] = [(place, cause)]


class UnknownKey(Message):
    """The cause for a key that its model lacks. `hints` may know where it belongs."""


# The models whose parts are built or being built. Some are parts of themselves.
BEGUN: set[type[Model]] = set()


class Model(BaseModel):
    """Part of a file. A key with no value counts as absent, and an unknown key is an error."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    # Other spellings of keys, and causes to give for keys that users may expect here.
    also_spelt: ClassVar[Mapping[str, str]] = {}
    not_here: ClassVar[Mapping[str, str]] = {}
    # The key that a bare value stands for, so that `longsword` can mean `{name: longsword}`.
    shorthand: ClassVar[str | None] = None
    # The manual's table for the keys that this class declares. A subclass does not inherit it.
    manual_table: ClassVar[str] = NO_TABLE
    # The declarations of keys that are read before the model is, and so have no field.
    read_first: ClassVar[Mapping[str, Key]] = {}
    # Every key's declaration, inherited ones too.
    declared: ClassVar[Mapping[str, Key]] = {}

    def __init_subclass__(cls, **kwargs: Any) -> None:
        """Puts each declaration aside, and leaves its default for pydantic to find."""
        super().__init_subclass__(**kwargs)
        body = vars(cls)
        fields = {name: value for name, value in body.items() if isinstance(value, Key)}
        for name, key in fields.items():
            setattr(cls, name, key.default)
        table = body.get("manual_table", NO_TABLE)
        cls.declared = dict(cls.declared)
        for name, key in {**fields, **body.get("read_first", {})}.items():
            # The field `class_` is the key `class`.
            cls.declared[name.rstrip("_")] = key if key.table else replace(key, table=table)

    @classmethod
    def __pydantic_init_subclass__(cls, **kwargs: Any) -> None:
        super().__pydantic_init_subclass__(**kwargs)
        valid = cls.valid_keys()
        spellings = {**cls.also_spelt, **nordic_words.spellings(valid), **cls.own_spellings()}
        cls.also_spelt = {spelt: key for spelt, key in spellings.items() if spelt not in valid}
        for spelt, key in cls.also_spelt.items():
            SPELLINGS.setdefault(key, {})[spelt] = None

    @classmethod
    def own_spellings(cls) -> dict[str, str]:
        """The Nordic words in its declarations, each with its key."""
        spelt = ((name, key.nordic) for name, key in cls.declared.items() if key.nordic)
        return {word: name for name, words in spelt for word in nordic_words.as_typed(words)}

    @classmethod
    def model_rebuild(cls, **options: Any) -> bool | None:
        """Its parts are built first, or pydantic would work each out anew wherever it is used."""
        if cls not in BEGUN:
            BEGUN.add(cls)
            for info in cls.model_fields.values():
                parts = list(models_in(info.annotation))
                for part in parts:
                    part.model_rebuild(raise_errors=False)
                if not parts:
                    share_schema(info)
                # Pydantic would make a deep copy of it for each entry, which is much slower.
                if isinstance(info.default, list | dict) and not info.default:
                    info.default_factory = type(info.default)
        return super().model_rebuild(**options)

    @classmethod
    def complete(cls, given: dict[str, Any]) -> dict[str, Any]:
        """A place to fill in keys from elsewhere, such as a bestiary."""
        return given

    @classmethod
    def valid_keys(cls) -> list[str]:
        return [info.alias or name for name, info in cls.model_fields.items()]

    def has_any(self, keys: Set[str]) -> bool:
        """Of keys that are off or empty unless they are given."""
        return any(map(self.__dict__.__getitem__, self.__pydantic_fields_set__ & keys))

    @model_validator(mode="before")
    @classmethod
    def check_keys(cls, data: Any) -> Any:
        if cls.shorthand and isinstance(data, str | int | float):
            data = {cls.shorthand: data}
        if not isinstance(data, dict):
            return data
        valid, also_spelt = keys_of(cls), cls.also_spelt
        given: dict[str, Any] = {}
        first: dict[str, str] = {}
        fault = Fault("")
        fault.causes = []
        for spelt, value in data.items():
            key = folded(str(spelt))
            key = also_spelt.get(key, key)
            if key not in valid:
                fault.causes.append(((str(spelt),), no_such_key(cls, str(spelt))))
            elif key in given:
                cause = Message("means the same as {key!r}: give only one", key=first[key])
                fault.causes.append(((str(spelt),), cause))
            elif isinstance(value, str) and len(value) > MOST_LETTERS and key not in PAGES:
                cause = Message("may have at most {most:,} characters", most=MOST_LETTERS)
                fault.causes.append(((str(spelt),), cause))
            elif isinstance(value, list | dict) and len(value) > MOST_ITEMS:
                cause = Message("may have at most {most:,} items", most=MOST_ITEMS)
                fault.causes.append(((str(spelt),), cause))
            elif value is not None:
                given[key], first[key] = in_standard_spelling(valid[key], value), str(spelt)
            if len(fault.causes) > MOST_PROBLEMS:
                break
        if fault.causes:
            raise fault
        return cls.complete(given)


def models_in(annotation: Any) -> Iterator[type[Model]]:
    for argument in get_args(annotation):
        yield from models_in(argument)
    if not get_args(annotation) and isinstance(annotation, type) and issubclass(annotation, Model):
        yield annotation


def models_under(*models: type[Model]) -> list[type[Model]]:
    """These, and every model that they can hold at any depth."""
    found = list(models)
    for model in found:
        model.model_rebuild()
        parts = (
            part for info in model.model_fields.values() for part in models_in(info.annotation)
        )
        found += [part for part in dict.fromkeys(parts) if part not in found]
    return found


Holds = type[Model] | type[bool] | None


@cache
def keys_of(model: type[Model]) -> dict[str, Holds]:
    """Each valid key, with what it holds if that is a model or a truth."""
    keys: dict[str, Holds] = dict.fromkeys(model.valid_keys())
    for name, info in model.model_fields.items():
        is_truth = info.annotation in (bool, bool | None)
        keys[info.alias or name] = bool if is_truth else next(models_in(info.annotation), None)
    return keys


def in_standard_spelling(holds: Holds, value: Any) -> Any:
    """So that `complete` can look one level down. What is wrong there is left for its model."""
    if holds is None:
        return value
    if not issubclass(holds, Model):
        return as_truth(value)
    if isinstance(value, list):
        return [
            in_standard_spelling(holds, item) if isinstance(item, dict) else item for item in value
        ]
    if not isinstance(value, dict):
        return value
    keys = [holds.also_spelt.get(key, key) for key in map(folded, map(str, value))]
    if len(set(keys)) < len(keys) or not keys_of(holds).keys() >= set(keys):
        return value
    return dict(zip(keys, value.values(), strict=True))


def no_such_key(model: type[Model], spelt: str) -> str:
    valid, key = model.valid_keys(), folded(spelt)
    if advice := model.not_here.get(nordic_words.english(key, model.not_here)):
        return advice
    close = None if meant(spelt, valid) else nearest(key, model.also_spelt, 0.85)
    cause = unknown("key", spelt, [close] if close else valid)
    return UnknownKey(cause.template, **cause.values)


def described(value: Any) -> str:
    if isinstance(value, dict | list):
        return Message("a list") if isinstance(value, list) else Message("keys with values")
    if value is None or isinstance(value, bool):
        return Message("nothing") if value is None else str(value).lower()
    return repr(shorten(value)) if isinstance(value, str) else str(value)


def as_number(value: Any) -> Any:
    if isinstance(value, bool):
        raise ValueError(Message("expected a number, not {found}", found=described(value)))
    if isinstance(value, str):
        text = tidy(value).strip()
        if re.fullmatch(r"[-+]?[0-9]{1,30}(,[0-9]{1,2}|\.[0-9]+)?([eE][-+]?[0-9]{1,2})?", text):
            return int(text) if text.lstrip("+-").isdigit() else float(text.replace(",", "."))
    return value


def as_metres(value: Any) -> Any:
    return as_number(without_unit(value, "metres"))


def as_truth(value: Any) -> Any:
    """YAML 1.2 leaves `yes` and `no` as text."""
    if not isinstance(value, str):
        return value
    return TRUTHS.get(nordic_words.english(folded(value), TRUTHS), value)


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
        raise ValueError(
            Message("expected a list of words, as in [a, b], not {found}", found=described(value))
        )
    return as_list(value)


@dataclass(frozen=True, eq=False)
class Vocabulary(BeforeValidator):
    """A check that knows its words, and their other spellings, so that the schema can list them."""

    words: Sequence[str] = ()
    spellings: Sequence[str] = ()


class FixedWord(Vocabulary):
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
    span = re.fullmatch(r"([0-9]{1,6}) ?- ?([0-9]{1,6})", tidy(text).strip())
    if span and int(span[1]) < int(span[2]):
        raise InputError(
            Message(
                "{found} is a span; give it as dice, such as 1d6 for 1-6", found=described(text)
            )
        )
    return read_dice(text)


def as_dice(value: Any) -> str:
    number = as_number(value) if isinstance(value, str) else value
    if isinstance(number, float) and number.is_integer():
        value = int(number)
    if isinstance(value, bool) or not isinstance(value, str | int):
        raise ValueError(
            Message("expected a number or dice such as 2d6+1, not {found}", found=described(value))
        )
    return dice_of(str(value)).notation()


def one_of(what: str, valid: Sequence[str], also: Mapping[str, str] = {}) -> BeforeValidator:
    """A word from a fixed list, in any letter case."""
    spellings = {**nordic_words.spellings(valid), **{word: word for word in valid}, **also}

    def check(value: Any) -> str:
        if value is None or isinstance(value, dict | list):
            raise ValueError(
                Message(
                    "expected one of {valid}, not {found}",
                    valid=", ".join(valid),
                    found=described(value),
                )
            )
        word = folded(value if isinstance(value, str) else described(value))
        word = looked_up(word.removesuffix("."), spellings) or word
        if word not in valid:
            raise ValueError(unknown(what, value if isinstance(value, str) else word, valid))
        return word

    return FixedWord(check, words=tuple(valid), spellings=tuple(spellings))


Whole = Annotated[int, BeforeValidator(as_number)]
Count = Annotated[Whole, Field(ge=0, le=1000)]
Modifier = Annotated[Whole, Field(ge=-1000, le=1000)]
Length = Annotated[float, BeforeValidator(as_metres), Field(ge=0, le=10_000)]
Text = Annotated[str, BeforeValidator(as_text), Field(max_length=200)]
DiceText = Annotated[str, BeforeValidator(as_dice)]
OneOrMany = Listing()


def respelt(model: type[Model], keys: Mapping[str, Any]) -> dict[str, Any]:
    """With each key spelt as the model has it. Nothing is checked."""
    given = ((folded(str(key)), value) for key, value in keys.items() if value is not None)
    ours = {model.also_spelt.get(key, key): value for key, value in given}
    return {
        key: in_standard_spelling(keys_of(model).get(key), value) for key, value in ours.items()
    }
