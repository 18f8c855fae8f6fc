"""A key's meaning and default in words, from its declaration."""

from __future__ import annotations

import re

from pydantic.fields import FieldInfo

from holmgang.files.reading.declarations import REQUIRED, Key


def default_of(key: Key) -> str:
    """In Markdown. It is empty where there is nothing to tell."""
    value = key.default.default if isinstance(key.default, FieldInfo) else key.default
    if key.default_text:
        return key.default_text
    if value is REQUIRED:
        return "required"
    if isinstance(value, int | float):
        return str(value).lower()
    if isinstance(value, str):
        return f"`{value}`"
    return "none" if value in ([], {}) else ""


def plain(markdown: str) -> str:
    return re.sub(r"\[([^\]]*)\]\([^)]*\)|[`*]", lambda found: found[1] or "", markdown)


def description_of(key: Key) -> str:
    """For an editor to show."""
    text = plain(key.meaning).removesuffix(".") + "."
    default = plain(default_of(key))
    return f"{text} Default: {default}." if default not in ("", "required") else text
