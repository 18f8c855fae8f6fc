"""The `--tactic` option: finds a user's function by its module or its file."""

from __future__ import annotations

import importlib
import importlib.util
import os
import sys
from contextlib import redirect_stdout
from pathlib import Path
from types import ModuleType
from typing import Any

from holmgang.analysis.coach import where
from holmgang.analysis.questions import Option, Question, Tactic, View
from holmgang.core.errors import InputError, Problem, unknown

USUAL_NAME = "tactic"


class Named:
    """A tactic that a worker can find again by its name, however the worker was started."""

    def __init__(self, source: str) -> None:
        self.__name__ = source
        self.function = function_at(source)

    def __reduce__(self) -> tuple[Any, ...]:
        return Named, (self.__name__,)

    def __call__(self, question: Question, view: View) -> Option | str | None:
        # What it prints must not end up in the result.
        with redirect_stdout(sys.stderr):
            return self.function(question, view)


def read(options: list[str]) -> dict[str, Tactic] | None:
    tactics: dict[str, Tactic] = {}
    for option in options:
        who, _, source = (part.strip() for part in option.partition("="))
        if not who or not source:
            raise InputError(
                f"--tactic {option}: expected WHO=MODULE:FUNCTION or WHO=FILE.py:FUNCTION, "
                "where WHO is a side or a fighter"
            )
        if who in tactics:
            raise InputError(f"--tactic: {who} is given two")
        tactics[who] = Named(source)
    return tactics or None


def function_at(source: str) -> Tactic:
    home, colon, name = source.rpartition(":")
    # A path on Windows has a colon of its own.
    if not colon or source.endswith(".py"):
        home, name = source, USUAL_NAME
    found = vars(module_at(home))
    if not callable(found.get(name)):
        own = [key for key, item in found.items() if callable(item) and not key.startswith("_")]
        raise InputError(Problem(unknown("function", name, own), home))
    function: Tactic = found[name]
    return function


def module_at(home: str) -> ModuleType:
    is_file = home.endswith(".py")
    if is_file and not os.path.isfile(home):
        raise InputError(Problem("no such file", home))
    # As Python itself does for a script and for -m, but last, so that it shadows nothing of ours.
    sys.path.append(str(Path(home).resolve().parent if is_file else Path.cwd()))
    try:
        with redirect_stdout(sys.stderr):
            return run_file(home) if is_file else importlib.import_module(home)
    except SyntaxError as error:
        raise InputError(Problem(f"not valid Python: {error.msg}", home, error.lineno)) from None
    except (Exception, SystemExit) as error:
        cause = f"cannot load the tactic: {type(error).__name__}: {error}"
        file, line = where(error)
        raise InputError(Problem(cause, file or home, line)) from error


def run_file(path: str) -> ModuleType:
    spec = importlib.util.spec_from_file_location(f"holmgang_tactic_{Path(path).stem}", path)
    assert spec is not None
    assert spec.loader is not None
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module
