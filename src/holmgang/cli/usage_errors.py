"""Typer's complaints about a command line, in the reader's language."""

from __future__ import annotations

from contextlib import suppress
from itertools import takewhile

# Typer exports only one of these.
from typer._click import exceptions
from typer.core import TyperGroup

from holmgang.cli import language, output, terminal
from holmgang.cli.language import say
from holmgang.core.errors import InputError, Problem, shorten, unknown
from holmgang.core.messages import Message

UsageError = exceptions.UsageError


def show(error: UsageError, words: list[str]) -> None:
    with suppress(InputError):
        language.ask_for(language_among(words))
    if language.current() == "en" or isinstance(error, exceptions.NoArgsIsHelpError):
        error.show()
        return
    if context := error.ctx:
        usage = " ".join([context.command_path, *context.command.collect_usage_pieces(context)])
        output.warn(say("Usage: {usage}", usage=usage))
        output.warn(say("Try '{command} -h' for help.", command=context.command_path) + "\n")
    output.tell_error(Problem(cause_of(error, words)))


def language_among(words: list[str]) -> str | None:
    """The parser may have given up before it came to `--lang`."""
    code = None
    for word, following in zip(takewhile("--".__ne__, words), [*words[1:], None], strict=False):
        if word == "--lang":
            code = following
        elif word.startswith("--lang="):
            code = word.removeprefix("--lang=")
    return code


def cause_of(error: UsageError, words: list[str]) -> str:
    match error:
        case exceptions.MissingParameter(param=param) if param:
            return Message("missing argument {name}", name=param.get_error_hint())
        case exceptions.BadParameter(param=param) if param:
            return bad_value(param.get_error_hint(), error.__cause__)
        case exceptions.NoSuchOption(option_name=name, possibilities=close):
            name = terminal.escape_to_one_line(name)
            if not close:
                return Message("no such option: {name}", name=name)
            return Message(
                "no such option: {name}; did you mean {close}?", name=name, close=close[0]
            )
        # Any other word would have been taken for the value.
        case exceptions.BadOptionUsage(option_name=name) if name == words[-1]:
            return Message("the option {name} needs a value", name=name)
        case exceptions.BadOptionUsage(option_name=name):
            return Message("the option {name} takes no value", name=name)
    # The rest have no type of their own, and are told apart by how far the parser came.
    if error.ctx is None:
        return error.format_message()
    command = error.ctx.command
    if isinstance(command, TyperGroup):
        typed = next((word for word in words if word != "--"), None)
        if typed is None:
            return Message("missing command")
        return unknown("command", typed, list(command.commands))
    own = words[words.index(error.ctx.info_name or "") + 1 :]
    _, extra, _ = command.make_parser(error.ctx).parse_args(own)
    return Message(
        "too many arguments: {extra}", extra=terminal.escape_to_one_line(" ".join(extra))
    )


def bad_value(name: str, cause: BaseException | None) -> str:
    """Typer has pydantic convert the values."""
    from pydantic import ValidationError

    if isinstance(cause, ValidationError):
        fault = cause.errors()[0]
        said = {"name": name, "value": repr(shorten(str(fault["input"])))}
        match fault["type"], fault.get("ctx"):
            case "int_parsing", _:
                return Message("{name} takes a whole number, not {value}", **said)
            case "float_parsing", _:
                return Message("{name} takes a number such as 2 or 2.5, not {value}", **said)
            case "greater_than_equal", {"ge": least}:
                return Message("{name} is at least {least}, not {value}", least=str(least), **said)
            case "less_than_equal", {"le": most}:
                return Message("{name} is at most {most}, not {value}", most=str(most), **said)
    return Message("invalid value for {name}", name=name)
