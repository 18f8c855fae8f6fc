"""What pydantic finds wrong with a request or a party's file, so that it can be translated."""

from pydantic_core import ErrorDetails

from holmgang.analysis.wording import term
from holmgang.core.errors import Problem, message_of
from holmgang.core.messages import Message, blanks_in

# Pydantic's own English, by the type of its error. The rest are mistakes that only a program makes.
TEMPLATES = {
    "missing": term("Field required"),
    "int_type": term("Input should be a valid integer"),
    "int_parsing": term("Input should be a valid integer, unable to parse string as an integer"),
    "int_from_float": term("Input should be a valid integer, got a number with a fractional part"),
    "float_type": term("Input should be a valid number"),
    "float_parsing": term("Input should be a valid number, unable to parse string as a number"),
    "string_type": term("Input should be a valid string"),
    "greater_than": term("Input should be greater than {gt}"),
    "greater_than_equal": term("Input should be greater than or equal to {ge}"),
    "less_than": term("Input should be less than {lt}"),
    "less_than_equal": term("Input should be less than or equal to {le}"),
    "string_too_short": term("String should have at least {min_length} character"),
    "string_too_long": term("String should have at most {max_length} characters"),
    "too_short": term("List should have at least {min_length} item after validation, not 0"),
    "too_long": term(
        "List should have at most {max_length} items after validation, not {actual_length}"
    ),
}


def invalid(error: ErrorDetails) -> Problem:
    return Problem(cause_of(error), key=".".join(map(str, error["loc"])))


def cause_of(error: ErrorDetails) -> str:
    context = error.get("ctx", {})
    if error["type"] == "value_error":
        return Message("Value error, {cause}", cause=message_of(context["error"]))
    if (template := TEMPLATES.get(error["type"])) is None:
        return error["msg"]
    # Pydantic writes the limit 1.0 as 1.
    values = {name: str(context[name]).removesuffix(".0") for name in blanks_in(template)}
    message = Message(template, **values)
    # It has other words for another count, or for what is no list.
    return message if message == error["msg"] else error["msg"]
