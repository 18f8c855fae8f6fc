"""Pydantic's errors in plain words, each at its place in the user's file."""

from __future__ import annotations

from collections.abc import Callable

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from holmgang.core.errors import InputError, message_of
from holmgang.core.messages import Message
from holmgang.files.reading.document import Document, Place
from holmgang.files.reading.fields import MOST_PROBLEMS, SPELLINGS, Fault, described

# By how the type of pydantic's error begins.
EXPECTED = {
    "int_": Message("a whole number"),
    "float_": Message("a number"),
    "finite_": Message("a number"),
    "string_type": Message("text"),
    "bool_": Message("true or false"),
    "list_": Message("a list"),
    "tuple_": Message("a list"),
    "dict_": Message("keys with values"),
    "model_": Message("keys with values"),
}


def causes_of(error: ErrorDetails) -> list[tuple[Place, str]]:
    place = tuple(part for part in error["loc"] if part != "[key]")
    raised = error.get("ctx", {}).get("error")
    if isinstance(raised, Fault):
        return [((*place, *inner), cause) for inner, cause in raised.causes]
    return [(place, pydantic_cause(error) if raised is None else message_of(raised))]


def pydantic_cause(error: ErrorDetails) -> str:
    kind, limits, found = error["type"], error.get("ctx", {}), described(error["input"])
    if kind.startswith(("greater_", "less_")) and str(error["input"]).lower() == "nan":
        kind = "finite_number"
    match kind:
        case "missing":
            return Message("is missing")
        case "greater_than_equal":
            return Message(
                "must be at least {least:g}, not {found}", least=limits["ge"], found=found
            )
        case "greater_than":
            return Message(
                "must be more than {least:g}, not {found}", least=limits["gt"], found=found
            )
        case "less_than_equal":
            return Message(
                "must be at most {most:,}, not {found}", most=round(limits["le"]), found=found
            )
        case "too_short":
            least, count = limits["min_length"], limits["actual_length"]
            return Message("needs at least {least}, but has {count}", least=least, count=count)
        case "too_long":
            return Message("may have at most {most}", most=limits["max_length"])
        case "string_too_long":
            return Message("may have at most {most:,} characters", most=limits["max_length"])
    for start, expected in EXPECTED.items():
        if kind.startswith(start):
            return Message("expected {wanted}, not {found}", wanted=expected, found=found)
    return error["msg"]


def first_fault(error: ValidationError, *place: str | int) -> Fault:
    """For a validator that has checked a part of its value, at `place`, by itself."""
    inner, cause = causes_of(error.errors()[0])[0]
    return Fault(cause, *place, *inner)


def as_written(document: Document, place: Place) -> Place:
    """Pydantic names a key in our spelling, but the user must find it in theirs."""
    written: Place = ()
    found: Place = ()
    for part in place:
        spellings = [part, *SPELLINGS.get(str(part), ())]
        written += (next((s for s in spellings if (*found, s) in document.lines), part),)
        # An item that stands for a list of one has no number in the file.
        if part != 0 or (*found, 0) in document.lines:
            found += written[-1:]
    return written


def as_input_error(
    document: Document, error: ValidationError, reword: Callable[[Place, str], str]
) -> InputError:
    errors = error.errors(include_url=False)[:MOST_PROBLEMS]
    causes = [cause for details in errors for cause in causes_of(details)]
    problems = [
        document.problem(as_written(document, place), reword(place, cause))
        for place, cause in causes[:MOST_PROBLEMS]
    ]
    return InputError(*sorted(problems, key=lambda problem: problem.line or 0))
