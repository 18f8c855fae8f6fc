"""What a sweep or a balance found, in plain words."""

from __future__ import annotations

from collections.abc import Iterator

from holmgang.analysis.planning.balance import Balanced, Trial
from holmgang.analysis.planning.sweep import Swept
from holmgang.analysis.wording import Wording, term
from holmgang.files.varying.kinds import Value
from holmgang.files.varying.values import is_number
from holmgang.report import verdicts
from holmgang.report.planning.labels import amount, change, label, measure_label, span, value_text

# How many values to show on either side of a balance's answer.
NEIGHBOURS = 2
WISHES = {
    "win": term("at least {chance} to win"),
    "day": term("at least {chance} to get through the day"),
    "dies": term("at most {chance} that anyone dies or is lost for good"),
    "dying": term("at most {chance} that anyone ends dead or dying"),
    "down": term("at most {chance} that anyone goes down"),
}


def wanted(result: Balanced, words: Wording) -> str:
    wishes = [
        words.say(
            WISHES["day" if result.days and what == "win" else what],
            chance=words.figure(f"{100 * chance:.6g}%"),
        )
        for what, chance in result.wanted.items()
    ]
    return words.say("Wanted for {side}: {wishes}.", side=result.side, wishes=", ".join(wishes))


def answer(result: Balanced, words: Wording) -> str:
    if not result.trials:
        return words.say("Stopped before any value was played.")
    said = {
        "what": label(result.varied, words),
        "value": value_text(result.nearest if result.value is None else result.value, words),
        "beyond": value_text(result.beyond, words),
        "tried": tried(result, words),
    }
    if result.outcome == "stopped":
        return words.say("{what}: stopped before the answer. So far {value} is nearest.", **said)
    if result.outcome == "none":
        return words.say(
            "{what}: no value tried ({tried}) gives that risk. The nearest is {value}.", **said
        )
    if result.outcome == "all":
        return words.say(
            "{what}: every value tried ({tried}) is within that risk, so this sets no limit.",
            **said,
        )
    if any(trial.value == result.beyond for trial in close_calls(result)):
        return words.say("{what} = {value}. At {beyond} the risk seems too high.", **said)
    return words.say("{what} = {value}. At {beyond} the risk is too high.", **said)


def tried(result: Balanced, words: Wording) -> str:
    values = result.varied.values
    if all(map(is_number, values)):
        return run_of(values[0], values[-1], words)
    return ", ".join(value_text(value, words) for value in values)


def run_of(first: Value, last: Value, words: Wording) -> str:
    low, high = value_text(first, words), value_text(last, words)
    return low if first == last else words.say("{low} to {high}", low=low, high=high)


def close_calls(result: Balanced) -> list[Trial]:
    """Those that the outcome rests on."""
    if result.outcome == "stopped":
        return []
    edge = (result.value, result.beyond)
    return [t for t in result.trials if not t.sure and (result.beyond is None or t.value in edge)]


def worth_showing(result: Balanced) -> tuple[Trial, ...]:
    """Round the answer; or all, where there is none or the risk goes both ways."""
    if result.outcome != "found" or not result.monotonic:
        return result.trials
    at = result.varied.values.index(result.value)
    return result.trials[max(at - NEIGHBOURS, 0) : at + NEIGHBOURS + 1]


def measures_shown(result: Balanced) -> list[str]:
    return list(dict.fromkeys(["win", *result.wanted]))


def wins_if_unasked(result: Balanced) -> float | None:
    """The answer's chance to win, if only deaths were asked about."""
    if set(result.wanted) != {"dies"}:
        return None
    return next((t.figures["win"].value for t in result.trials if t.value == result.value), None)


def not_run(result: Balanced | Swept, words: Wording) -> Iterator[str]:
    if major := result.notable.major:
        what = words.few([f"{item.ability} ({item.fighter})" for item in major])
        yield words.say("It may go quite otherwise, as this is not run: {what}.", what=what)


def cautions(result: Balanced, words: Wording) -> Iterator[str]:
    yield from not_run(result, words)
    if close := close_calls(result):
        yield words.say(
            "Too close to call at {values}, even with {n} played: the risk there is about at the "
            "limit, and may be on either side of it.",
            values=", ".join(value_text(trial.value, words) for trial in close),
            n=close[0].fights,
        )
        places = {trial.value: place for place, trial in enumerate(result.trials)}
        safe = [trial.value for trial in result.trials if trial.sure and trial.meets]
        if safe and result.value is not None and result.value not in safe:
            at = places[result.value]
            nearest = value_text(min(safe, key=lambda value: abs(places[value] - at)), words)
            yield words.say(
                "Of those tried, the nearest surely within it is {value}.", value=nearest
            )
    if (won := wins_if_unasked(result)) is not None and 1 - won > result.wanted["dies"]:
        yield words.say(
            "At {value} the chance to win is only {chance}: a side that flees or is spared loses "
            "with nobody dead. Ask for a chance to win too.",
            value=value_text(result.value, words),
            chance=amount("win", won, words),
        )
    if not result.monotonic:
        yield words.say(
            "The risk both rises and falls along these values, so one that was not tried may "
            "differ from its neighbours. A sweep shows the whole curve."
        )
    if len(result.ranges) > 1 or (result.ranges and not result.monotonic):
        runs = "; ".join(run_of(*ends, words) for ends in result.ranges)
        yield words.say("Of those tried, these are within the risk: {values}.", values=runs)


def notes(result: Balanced | Swept, words: Wording) -> Iterator[str]:
    varied = result.varied if isinstance(result, Swept) else (result.varied,)
    if by_hand := [name for each in varied for name in each.by_hand]:
        yield words.say(
            "Without a class, a level changes only proficiency and spellcasting, and not hit "
            "points or features: {names}.",
            names=", ".join(by_hand),
        )
    for each in varied:
        if each.keys == ("tactics",) and each.values == ("plain", "casual", "smart"):
            text = term("The tactic expert is slow, and is tried only if it is named: {example}")
            yield words.say(text, example=f"{each.name}=smart,expert")
    if isinstance(result, Swept):
        yield from not_run(result, words)
    if isinstance(result, Swept) and result.stopped:
        yield words.say("Stopped early: the figures are those of what was played so far.")


def assumed(result: Balanced | Swept, lang: str) -> list[str]:
    return [assumption.said(verdicts.wording_for(lang)) for assumption in result.assumptions]


def differences(result: Swept, words: Wording) -> Iterator[str]:
    """For a sweep of just two variants."""
    if len(result.points) != 2 or len(result.varied) != 1:
        return
    for point in result.points:
        for measure, figure in point.figures.items():
            if figure.difference is None or (within := figure.difference_interval) is None:
                continue
            said = {
                "what": measure_label(measure, result.days, words),
                "value": value_text(point.values[0], words),
                "base": value_text(result.baseline, words),
                "change": change(measure, figure.difference, words),
                "span": span(measure, within, words, signed=True),
            }
            if measure != "rounds":
                said["change"] = words.say("{change} points", change=said["change"])
            text = words.say(
                "{what}, {value} against {base}: {change} (95% interval {span}).", **said
            )
            if within[0] <= 0 <= within[1]:
                yield text + " " + words.say("That may be no difference at all.")
            else:
                yield text + " " + words.say("That is more than chance.")
