"""The commands and their parameters as plain data, which is kept on disk for completion.

Loading the commands themselves takes several times as long as all else that Tab waits for.
"""

from __future__ import annotations

import json
import os
from contextlib import suppress
from pathlib import Path
from typing import Any, TypedDict


class Parameter(TypedDict):
    """`kind` is its metavar, or empty for a flag. An argument has no `flags`."""

    flags: list[str]
    kind: str
    about: str
    many: bool


class Command(TypedDict):
    about: str
    parameters: list[Parameter]


# By name, with the program itself under the empty one.
Outline = dict[str, Command]


def outline() -> Outline:
    folder = Path(os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache"))
    kept = folder / "holmgang/commands.json"
    sources = {str(path): path.stat().st_mtime_ns for path in Path(__file__).parent.glob("*.py")}
    with suppress(OSError, ValueError, TypeError):
        made_from, found = json.loads(kept.read_bytes())
        if made_from == sources:
            return dict(found)
    made = from_the_commands()
    from holmgang.files.storage import disk

    with suppress(OSError):
        disk.make_folder(kept.parent)
        with disk.new_file(kept, replace=True) as part:
            part.write_text(json.dumps([sources, made]))
    return made


def from_the_commands() -> Outline:
    from typer.main import get_group

    from holmgang.cli.app import app

    program = get_group(app)
    return {
        name: Command(
            about=(command.help or "").partition("\n")[0],
            parameters=[parameter(p) for p in command.params if not getattr(p, "hidden", False)],
        )
        for name, command in {"": program, **program.commands}.items()
    }


def parameter(given: Any) -> Parameter:
    is_option = given.param_type_name == "option"
    kind = (given.metavar or given.name.upper()).strip("[].")
    return Parameter(
        flags=[*given.opts, *given.secondary_opts] if is_option else [],
        kind="" if is_option and given.is_flag else kind,
        about=getattr(given, "help", None) or "",
        many=given.nargs == -1,
    )
