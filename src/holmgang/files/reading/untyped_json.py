"""Another tool's data, in which anything may be missing, of another type or in another case."""

from __future__ import annotations

import re
import unicodedata
from functools import lru_cache
from typing import Any

from holmgang.core.errors import InputError, Problem, shorten
from holmgang.core.messages import Message, as_message
from holmgang.core.notation import tidy
from holmgang.files.reading.document import DEEPEST, whole_characters
from holmgang.files.reading.fields import as_number, described
from holmgang.files.reading.nodes import TOO_DEEP

LARGEST_NUMBER = 1_000_000
LONGEST_TEXT = 500_000
TRUTHS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}


@lru_cache(maxsize=4096)
def bare(key: object) -> str:
    """`hit_points`, `hitPoints` and `Hit Points` are one key."""
    return re.sub(r"[\s_-]+", "", tidy(str(key)).casefold())


class UntypedJson:
    """A value and its place. Asking it for what it is not gives an InputError with that place."""

    def __init__(self, value: Any, place: str = "", depth: int = 0) -> None:
        self.value = value
        self.place = place
        self.depth = depth
        self._by_key: dict[str, Any] | None = None
        # If it is given a set, the keys that are asked for are noted there.
        self.asked: set[str] | None = None

    def __bool__(self) -> bool:
        return self.value not in (None, "", [], {})

    def __getitem__(self, key: str) -> UntypedJson:
        if self and not self.is_keys:
            raise self.expected("keys with values")
        return self.get(key)

    def get(self, *keys: str) -> UntypedJson:
        """What lies at the end of these keys, or nothing. It never fails."""
        found = self
        self.note(*keys[:1])
        for key in keys:
            place = f"{found.place}.{shorten(key)}".removeprefix(".")
            found = UntypedJson(found.by_key().get(bare(key)), place, found.depth + 1)
        return found

    def first(self, *keys: str) -> UntypedJson:
        """For what the tool's versions call by different names."""
        self.note(*keys)
        return next(filter(None, (self[key] for key in keys)), self[keys[0]])

    def note(self, *keys: str) -> None:
        if self.asked is not None:
            self.asked.update(map(bare, keys))

    def standing_for(self, entry: UntypedJson) -> UntypedJson:
        """What is asked of this counts as asked of the entry that it was made from."""
        self.asked = entry.asked
        return self

    def by_key(self) -> dict[str, Any]:
        if self._by_key is None:
            pairs = self.value.items() if self.is_keys else ()
            self._by_key = {bare(key): value for key, value in pairs}
        return self._by_key

    def has(self, *keys: str) -> int:
        """How many of these keys it has."""
        return sum(bare(key) in self.by_key() for key in keys)

    @property
    def is_keys(self) -> bool:
        return isinstance(self.value, dict)

    @property
    def is_list(self) -> bool:
        return isinstance(self.value, list)

    @property
    def is_number(self) -> bool:
        return not isinstance(self.value, bool) and isinstance(as_number(self.value), int | float)

    def error(self, cause: str) -> InputError:
        return InputError(Problem(cause, key=self.place or None))

    def expected(self, what: str) -> InputError:
        wanted = as_message(what)
        return self.error(
            Message("expected {wanted}, not {found}", wanted=wanted, found=described(self.value))
        )

    def each(self) -> list[UntypedJson]:
        """One item may stand alone, and empty ones are passed over."""
        if self.depth > DEEPEST:
            raise InputError(TOO_DEEP)
        if not self.is_list:
            return [self] if self else []
        places = enumerate(self.value)
        return list(
            filter(None, (UntypedJson(v, f"{self.place}[{n}]", self.depth + 1) for n, v in places))
        )

    def pairs(self) -> list[tuple[str, UntypedJson]]:
        """The keys are in lower case, and those with no value are left out."""
        if self.depth > DEEPEST:
            raise InputError(TOO_DEEP)
        if self and not self.is_keys:
            raise self.expected("keys with values")
        found = [
            (
                key,
                UntypedJson(
                    value, f"{self.place}.{shorten(key)}".removeprefix("."), self.depth + 1
                ),
            )
            for key, value in ((str(k), v) for k, v in (self.value or {}).items())
        ]
        return [(key.strip().casefold(), value) for key, value in found if value]

    def text(self, default: str = "") -> str:
        if not self:
            return default
        if isinstance(self.value, bool) or not isinstance(self.value, str | int | float):
            raise self.expected("text")
        if isinstance(self.value, float) and self.value.is_integer():
            return str(int(self.value))
        if len(text := str(self.value)) > LONGEST_TEXT:
            raise self.error(Message("may have at most {most:,} characters", most=LONGEST_TEXT))
        return unicodedata.normalize("NFC", whole_characters(text)).strip()

    def word(self, default: str = "") -> str:
        """One of the tool's own words."""
        return tidy(self.text(default)).casefold().removesuffix(".")

    def name(self) -> str:
        """Text, or the name of something that the tool links to."""
        return self.first("name", "key", "index").text() if self.is_keys else self.text()

    def names(self) -> list[str]:
        return list(filter(None, (item.name() for item in self.each())))

    def number(self, default: float | None = None) -> float:
        if not self and default is not None:
            return default
        if not self.is_number:
            raise self.expected("a number")
        number: float = as_number(self.value)
        if not abs(number) <= LARGEST_NUMBER:
            raise self.expected(Message("a number up to {most:,}", most=LARGEST_NUMBER))
        return number

    def whole(self, default: int | None = None) -> int:
        number = self.number(default)
        if number != int(number):
            raise self.expected("a whole number")
        return int(number)

    def between(self, least: int, most: int, default: int | None = None) -> int:
        if not least <= (number := self.whole(default)) <= most:
            raise self.expected(
                Message("a number from {least} to {most:,}", least=least, most=most)
            )
        return number

    def flag(self, default: bool = False) -> bool:
        if not self or isinstance(self.value, bool):
            return self.value if self else default
        if self.is_keys or self.is_list or self.word() not in TRUTHS:
            raise self.expected("true or false")
        return TRUTHS[self.word()]
