"""The values to try: those that a user gives, and sensible ones when none are given."""

from __future__ import annotations

import math
import re
from collections.abc import Iterable
from decimal import Decimal
from numbers import Real
from typing import NamedTuple

from holmgang.core.errors import InputError, Problem, message_of, shorten, unknown, wrong_type
from holmgang.core.messages import Message
from holmgang.files.reading.document import looked_up
from holmgang.files.reading.fields import as_number, as_truth, dice_of
from holmgang.files.varying.dice_parts import terms_of
from holmgang.files.varying.kinds import Value
from holmgang.files.varying.naming import Parameter
from holmgang.files.varying.variants import NONE, shown

Values = str | Iterable[Value] | None
NUMBER = r"([-+]?(?:\d{1,9}(?:\.\d{1,9})?|\.\d{1,9})%?)"
RANGE = re.compile(rf"{NUMBER} *(?:\.\.|to) *{NUMBER}(?: *(?::|by|step) *{NUMBER})?")
HYPHENED = re.compile(r"(\d{1,9})-(\d{1,9})")
MOST_VALUES = 100_000
USUAL_VALUES = 12
MOST_FOES = 200
# Where the file leaves a number to be worked out, or has none.
TYPICAL = {"ac": 15, "dc": 15, "distance": 30, "keeps_range": 30, "keeps_height": 25}
HEALTH = ("hp", "life")


class Span(NamedTuple):
    """Most answers lie from `low` to `high`, and a search may go on to `least` and `most`."""

    low: float
    high: float
    step: float
    least: float
    most: float


def is_number(value: object) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool)


def tidy(number: float | Decimal) -> float:
    return int(number) if number == int(number) else round(float(number), 9)


def current(parameter: Parameter) -> Value | None:
    """None where its places differ."""
    if parameter.how != "=":
        return int(parameter.how == "*")
    first, *others = (slot.value for slot in parameter.reach)
    if any(value != first for value in others):
        return None
    return tidy(first) if isinstance(first, float) else first


def stepped(low: float, high: float, step: float) -> list[Value]:
    """Counted in decimals, so that 0.1 and 0.2 make 0.3."""
    start, end, stride = (Decimal(str(number)) for number in (low, high, step))
    steps = int(abs(end - start) / stride)
    if steps >= MOST_VALUES:
        raise InputError(Message("more than {most:,} values; take longer steps", most=MOST_VALUES))
    return [tidy(start + n * stride.copy_sign(end - start)) for n in range(steps + 1)]


def given_values(parameter: Parameter, values: str | Iterable[Value]) -> list[Value]:
    """From text such as `1..8`, `10..100:10` or `plain,smart`, or from the values themselves."""
    try:
        if isinstance(values, str):
            items = [
                value for item in values.split(",") for value in spelt_out(parameter, item.strip())
            ]
        elif isinstance(values, Iterable):
            items = [value for value, _ in zip(values, range(MOST_VALUES + 1), strict=False)]
        else:
            raise wrong_type("a list of values, or text such as '1..8'", values)
        if not items or len(items) > MOST_VALUES:
            raise InputError(Message("expected from 1 to {most:,} values", most=MOST_VALUES))
        return list(dict.fromkeys(one_value(parameter, item) for item in items))
    except InputError as error:
        raise InputError(message_of(Problem(message_of(error), key=parameter.name))) from None


def spelt_out(parameter: Parameter, item: str) -> list[Value]:
    found = RANGE.fullmatch(item) or HYPHENED.fullmatch(item)
    # 1...4 would be read as 1 to 0.4.
    if not found or "..." in item:
        if not item or ".." in item:
            raise InputError(
                Message(
                    "expected values such as 1..8, 10..100:10 or 2,4,8, not {found!r}",
                    found=shorten(item),
                )
            )
        return [item]
    low, high, *given = (float(one_number(part)) for part in found.groups() if part)
    span = span_of(parameter)
    if span is None:
        raise InputError("is not a number, so it takes a list of values and not a range")
    if given and not given[0]:
        raise InputError("the step must not be 0")
    fine = low % 1 or high % 1 or span.step < 1
    return stepped(
        low, high, abs(given[0]) if given else min(span.step, 0.1) if fine else span.step
    )


def one_number(text: str) -> Value:
    number = as_number(re.sub(r"^([-+]?)\.", r"\g<1>0.", text.removesuffix("%")))
    return text if isinstance(number, str) else number / 100 if text.endswith("%") else number


def one_value(parameter: Parameter, given: object) -> Value:
    kind = parameter.slots[0].kind
    if not isinstance(given, Real | str):
        raise wrong_type("a number, a truth or text", given)
    value: Value = given if isinstance(given, bool | str) else float(given)
    if shown(value).lower() == NONE and not takes_numbers_only(parameter):
        return NONE
    if kind.name == "choice":
        choices = {shown(choice): choice for choice in kind.choices}
        word = shown(as_truth(value) if True in kind.choices else value)
        if (choice := looked_up(word, choices)) is None:
            raise InputError(unknown("value", word, list(choices)))
        return choice
    if isinstance(value, str) and kind.name != "text":
        value = one_number(value.strip())
    if isinstance(value, bool | str):
        if takes_numbers_only(parameter):
            raise InputError(
                Message("expected a number, not {found!r}", found=shorten(shown(value)))
            )
        return value
    if not abs(value) < 1e12:
        raise InputError(Message("expected a number of a sensible size, not {found}", found=value))
    if value % 1 and kind.name != "number" and parameter.how != "*":
        raise InputError(Message("expected whole numbers, not {found}", found=shown(value)))
    return tidy(value)


def takes_numbers_only(parameter: Parameter) -> bool:
    return parameter.how != "=" or parameter.slots[0].part is not None or parameter.is_count


def is_absent(parameter: Parameter) -> bool:
    return all(slot.value is None for slot in parameter.reach)


def span_of(parameter: Parameter) -> Span | None:
    """None for what is not a number."""
    slot = parameter.slots[0]
    kind, key = slot.kind, slot.keys[-1] if slot.part is None else ""
    if kind.name in ("choice", "text") or (key, parameter.how) == ("hit_dice", "="):
        return None
    step = 5 if kind.in_feet else 1
    if parameter.how == "*":
        return Span(0.25, 2, 0.05, 0.05, 20)
    if key == "morale":
        return Span(0.1, 1, 0.05, 0.05, 1) if parameter.how == "=" else Span(-0.5, 0.5, 0.05, -1, 1)
    now = round(size_of(parameter))
    if parameter.how == "+":
        reach = max(5, int(now / step / 2)) * step
        return Span(-reach, reach, step, -4 * reach, 10 * reach)
    if parameter.is_count:
        high = max(2 * now, now + 5)
        return Span(1, high, 1, 0, max(MOST_FOES, high))
    least = 1 if key in HEALTH else -20 if kind.least is None else max(kind.least, -20)
    least = max(least, 0) if kind.name == "dice" else least
    most = min(max(20 * now, 100 * step), math.inf if kind.most is None else kind.most)
    if key == "distance":
        return Span(step, max(2 * now, 12 * step), step, step, most)
    if most - least <= 20 and key != "multiattack":
        return Span(least, most, step, least, most)
    low, high = now - 5 * step, now + 5 * step
    if now > 25 * step or key in HEALTH:
        low, high = now // (4 * step) * step, max(2 * now, high)
    return Span(max(low, least), min(high, most), step, least, most)


def typical(parameter: Parameter) -> float:
    """The value that comes nearest to leaving the file as it is."""
    return size_of(parameter) if parameter.how == "=" else float(parameter.how == "*")


def size_of(parameter: Parameter) -> float:
    numbers = [s.value for s in parameter.slots if isinstance(s.value, int | float)]
    texts = [s.value for s in parameter.slots if isinstance(s.value, str) and s.value != "heads"]
    numbers += [dice_of(terms_of(text)[0][0]).mean() for text in texts]
    return max(numbers, default=TYPICAL.get(parameter.slots[0].keys[-1], 5))


def usual_values(parameter: Parameter) -> list[Value]:
    """A dozen or so at round numbers, with the file's own among them."""
    span, now = span_of(parameter), current(parameter)
    if span is None:
        if not (choices := parameter.slots[0].kind.choices):
            raise InputError(
                Message("{name}: give the values to try, as in {name}=a,b", name=parameter.name)
            )
        # With no preference a fighter has the first of them.
        absent = is_absent(parameter) and parameter.slots[0].path != ("prefers",)
        if parameter.slots[0].path == ("tactics",) and now != "expert":
            # It takes a thousand times as long as the rest together, so it must be asked for.
            choices = tuple(choice for choice in choices if choice != "expert")
        return list(dict.fromkeys([*[NONE] * absent, *choices]))
    strides = (span.step * n * 10**power for power in range(9) for n in (1, 2, 5))
    stride = tidy(next(s for s in strides if (span.high - span.low) / s < 1.7 * USUAL_VALUES))
    first = tidy(math.ceil(span.low / stride - 1e-9) * stride)
    values = stepped(first, span.high, stride)
    return sorted({*values, *([now] if now is not None and is_number(now) else [])})
