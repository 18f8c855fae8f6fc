"""Changes a name in a file's text. Its comments and layout stay, unless only a new text will do."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any

from holmgang.core.errors import InputError
from holmgang.files.entries import HOLDERS
from holmgang.files.reading import nordic_words
from holmgang.files.reading.document import folded, parse
from holmgang.files.reading.patterns import lazy_pattern
from holmgang.files.storage import writing

VALUE = r"""("(?:[^"\\\n]|\\.)*"|'(?:[^'\n]|'')*'|[^\s"'#][^\n%s]*?)(?=\s+#|[ \t]*(?:[\r\n%s]|$))"""
USE = lazy_pattern(r"""(\b(?:use|anv[äa]nd|bruk)["']?[ \t]*:[ \t]*)""" + VALUE % (",}", ",}"), re.I)
NAME_KEY = r"""(["']?(?:name|namn|navn)["']?[ \t]*:[ \t]*)"""
NAMES = (
    lazy_pattern(f"^{NAME_KEY}" + VALUE % ("", ""), re.I | re.M),
    lazy_pattern(NAME_KEY + VALUE % (",}", ",}"), re.I),
)
FIRST_KEY = lazy_pattern(r"^(?=\w)", re.M)


def key_in(keys: dict[str, Any], wanted: str) -> str | None:
    """As the file spells it."""
    return next(
        (key for key in keys if nordic_words.english(folded(key), (wanted,)) == wanted), None
    )


def name_in(data: object) -> str | None:
    if not isinstance(data, dict) or (key := key_in(data, "name")) is None:
        return None
    return None if data[key] is None else str(data[key])


def uses_in(data: object) -> Iterator[tuple[dict[str, Any], str]]:
    """The fighters with a `use` in an encounter, a day or a fighter's own file, with that key."""
    if isinstance(data, list):
        for item in data:
            yield from uses_in(item)
    elif isinstance(data, dict):
        if (key := key_in(data, "use")) and isinstance(data[key], str | int):
            yield data, key
        for key, value in data.items():
            if nordic_words.english(folded(key), HOLDERS) in HOLDERS:
                yield from uses_in(value)


def with_uses(text: str, file: str, changed: Callable[[str], str | None]) -> str:
    """`changed` gives what to use instead, or None."""
    data = parse(text, file).data
    found = [(holder, key, str(holder[key])) for holder, key in uses_in(data)]
    instead = {old: new for _, _, old in found if (new := changed(old))}
    if not instead:
        return text
    for holder, key, old in found:
        holder[key] = instead.get(old, holder[key])

    def replaced(use: re.Match[str]) -> str:
        new = instead.get(use[2].strip("\"'"))
        return use[1] + quoted(new, use[2]) if new else use[0]

    return first_that_means(data, file, [USE.sub(replaced, text)])


def with_name(text: str, file: str, name: str) -> str:
    data = parse(text, file).data
    if not isinstance(data, dict) or name_in(data) == name:
        return text
    key = key_in(data, "name")
    tries = [each.sub(lambda old: old[1] + quoted(name, old[2]), text, count=1) for each in NAMES]
    tries.append(FIRST_KEY.sub(lambda _: f"name: {quoted(name, '')}\n", text, count=1))
    return first_that_means(data | {key: name} if key else {"name": name} | data, file, tries)


def quoted(name: str, old: str) -> str:
    is_plain = re.fullmatch(r"[^\W\d_][\w ()-]*", name) and not old.startswith('"')
    return name if is_plain else json.dumps(name, ensure_ascii=False)


def first_that_means(data: object, file: str, texts: list[str]) -> str:
    for text in texts:
        with suppress(InputError):
            if parse(text, file).data == data:
                return text
    if file.lower().endswith(".json"):
        return json.dumps(data, ensure_ascii=False, indent=2)
    return writing.as_yaml(data)
