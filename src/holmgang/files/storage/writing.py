"""Plain data as YAML that a person would write, and files that are written whole or not at all."""

from __future__ import annotations

import io
import os
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.scalarstring import LiteralScalarString

from holmgang.core.errors import InputError, Problem
from holmgang.files.reading.document import DEEPEST
from holmgang.files.storage import disk

LONGEST_ON_A_LINE = 72
OF_MANY_LINES = ("sides", "fighters")


class Exists(InputError):
    """Nothing was written, since something else would have been lost."""


def as_yaml(data: Any) -> str:
    yaml = YAML(pure=True)
    yaml.indent(mapping=2, sequence=4, offset=2)
    yaml.width = 10**6
    text = io.StringIO()
    yaml.dump(laid_out(data), text)
    return text.getvalue()


def laid_out(value: Any, key: str = "", depth: int = 0) -> Any:
    if depth > DEEPEST:
        raise InputError(f"nested more than {DEEPEST} levels deep")
    if isinstance(value, str):
        # A block cannot hold every character, nor begin with a space and be read back the same.
        fits = value.replace("\n", "").isprintable() and not value[:1].isspace()
        return LiteralScalarString(value) if "\n" in value and fits else str(value)
    if not isinstance(value, dict | list):
        return value
    made: Any = (
        CommentedMap((k, laid_out(item, k, depth + 1)) for k, item in value.items())
        if isinstance(value, dict)
        else CommentedSeq(laid_out(item, "", depth + 1) for item in value)
    )
    brief = repr(value).replace("'", "")
    fits = len(brief) <= LONGEST_ON_A_LINE and "\\n" not in brief
    items = value.values() if isinstance(value, dict) else ()
    inner = [item for each in (value, *items) if isinstance(each, list) for item in each]
    if fits and depth and key not in OF_MANY_LINES and not any(type(i) is dict for i in inner):
        made.fa.set_flow_style()
    return made


def write(path: Path, text: str, replace: bool = False) -> None:
    if os.path.lexists(path) and not replace:
        raise Exists(Problem("there is such a file already", path.name))
    try:
        disk.make_folder(path.parent)
        with disk.new_file(path, replace) as part:
            part.write_bytes(text.encode("utf-8", "replace"))
    except OSError as error:
        raise failure(path, "write", error) from None


def failure(path: Path, doing: str, error: OSError) -> InputError:
    cause = (error.strerror or str(error)).lower()
    return InputError(Problem(f"cannot {doing} the file: {cause}", str(path)))
