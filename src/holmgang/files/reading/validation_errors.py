"""Pydantic's errors in plain words, each at its place in the user's file."""

from __future__ import annotations

from collections.abc import Callable

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from holmgang.core.errors import InputError
from holmgang.files.reading.document import Document, Place
from holmgang.files.reading.fields import MOST_PROBLEMS, SPELLINGS, Fault, described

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
    if error["type"] in BOUNDS and str(error["input"]).lower() == "nan":
        return [(place, f"expected a number, not {described(error['input'])}")]
    if error["type"] in BOUNDS:
        return [(place, BOUNDS[error["type"]].format(**context, input=described(error["input"])))]
    for kind, expected in EXPECTED.items():
        if error["type"].startswith(kind):
            return [(place, f"expected {expected}, not {described(error['input'])}")]
    return [(place, error["msg"])]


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
