"""The library's results, in the reader's words."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from holmgang.analysis.day_results import SimulatedDay
from holmgang.analysis.figures import SideResult
from holmgang.analysis.omissions import by_fighter
from holmgang.analysis.planning import measures
from holmgang.analysis.planning.balance import Balanced
from holmgang.analysis.planning.sweep import Swept
from holmgang.analysis.results import Simulated
from holmgang.analysis.statistics import Interval
from holmgang.analysis.wording import Wording
from holmgang.report.planning import sentences
from holmgang.report.planning.labels import amount, change, label, measure_label, span, value_text
from holmgang.report.translation import error_text
from holmgang.report.verdicts import verdict
from holmgang.web.planning.schemas import (
    BalanceAnswer,
    Curve,
    FigureRow,
    FigureTable,
    ShownFigure,
    SimulateAnswer,
    SweepAnswer,
    TriedValue,
)


def figure(measure: str, own: measures.Figure | None, words: Wording) -> ShownFigure | None:
    if own is None:
        return None
    return ShownFigure(
        amount=amount(measure, own.value, words),
        interval=span(measure, own.interval, words),
        change="" if own.difference is None else change(measure, own.difference, words),
        change_interval=span(measure, own.difference_interval, words, signed=True),
    )


def chance(value: float | None, interval: Interval | None, words: Wording) -> ShownFigure | None:
    return None if value is None else figure("win", measures.Figure(value, interval), words)


def small_print(result: Simulated | SimulatedDay | Balanced | Swept) -> dict[str, Any]:
    ignored = result.ignored
    if isinstance(result, Simulated | SimulatedDay):
        ignored = result.notable.first_among(ignored)
    return {
        "ignored": [f"{each.fighter}: {each.ability}" for each in ignored],
        "simplified": [f"{each.fighter}: {each.ability}" for each in result.simplified],
        "unused": [f"{who}: {abilities}" for who, abilities in by_fighter(result.unused).items()],
    }


def simulate_answer(result: Simulated | SimulatedDay, words: Wording) -> SimulateAnswer:
    said, days = verdict(result, words.lang), isinstance(result, SimulatedDay)
    sides: tuple[SideResult, ...]
    if isinstance(result, SimulatedDay):
        played, sides = result.days, (result.party,) if result.party else ()
    else:
        played, sides = result.fights, result.sides
    party = [each for each in result.fighters if said.side in (None, each.side)]
    risks = ["down", *["dies"] * any(each.dies is not None for each in party)]
    risks += ["lost"] * any(each.lost for each in party)
    fighters = [
        FigureRow(
            names=[each.name if said.side else f"{each.name} ({each.side})"],
            figures=[
                chance(each.down, each.down_interval, words),
                chance(each.dies, each.dies_interval, words),
                chance(each.lost, None, words),
            ][: len(risks)],
            marked=each.id in said.at_risk,
        )
        for each in sorted(party, key=lambda f: (f.id not in said.at_risk, -f.down))
    ]
    endings = [
        FigureRow(names=[s.name], figures=[chance(s.win, s.win_interval, words)]) for s in sides
    ]
    if isinstance(result, Simulated) and result.draw:
        draws = chance(result.draw, result.draw_interval, words)
        endings.append(FigureRow(names=[measure_label("draw", days, words)], figures=[draws]))
    return SimulateAnswer(
        seed=result.seed,
        fights=played,
        cautions=list(said.caveats),
        assumptions=list(said.assumptions),
        **small_print(result),
        label=said.label,
        difficulty=said.hardest,
        headline=said.headline,
        details=list(said.details),
        sides=FigureTable(
            measures=[measure_label("win", days, words)],
            rows=endings,
        ),
        fighters=FigureTable(measures=risks, rows=fighters),
    )


def balance_answer(result: Balanced, words: Wording) -> BalanceAnswer:
    trials, shown = sentences.worth_showing(result), sentences.measures_shown(result)
    rows = [
        FigureRow(
            names=[value_text(trial.value, words)],
            figures=[figure(what, trial.figures[what], words) for what in shown],
            marked=result.outcome == "found" and trial.value == result.value,
        )
        for trial in trials
    ]
    return BalanceAnswer(
        seed=result.seed,
        fights=result.fights,
        cautions=[*sentences.cautions(result, words), *sentences.notes(result, words)],
        assumptions=sentences.assumed(result, words.lang),
        **small_print(result),
        name=result.varied.name,
        outcome=result.outcome,
        value=result.value,
        wanted=sentences.wanted(result, words),
        headline=sentences.answer(result, words),
        table=FigureTable(
            headings=[label(result.varied, words)],
            measures=[measure_label(what, result.days, words) for what in shown],
            rows=rows,
        ),
        tried=[TriedValue(value=t.value, meets=t.meets, sure=t.sure) for t in trials],
    )


def curve(result: Swept, measure: str, words: Wording) -> Curve:
    alone = tuple(
        replace(point, figures={m: own for m, own in point.figures.items() if m == measure})
        for point in result.points
    )
    rows = [
        FigureRow(
            names=[value_text(value, words) for value in point.values],
            figures=[figure(measure, point.figures.get(measure), words)],
            marked=point.values[0] == result.baseline,
        )
        for point in result.points
    ]
    number = result.measures.index(measure) + 1
    return Curve(
        measure=measure,
        plot=f"sweep-{number}.svg",
        narrow_plot=f"sweep-{number}-narrow.svg",
        differences=list(sentences.differences(replace(result, points=alone), words)),
        table=FigureTable(
            headings=[label(each, words) for each in result.varied],
            measures=[measure_label(measure, result.days, words)],
            rows=rows,
        ),
    )


def sweep_answer(result: Swept, words: Wording) -> SweepAnswer:
    problems = [error_text(point.problem, words.lang) for point in result.points if point.problem]
    return SweepAnswer(
        seed=result.seed,
        fights=sum(point.fights for point in result.points),
        cautions=[*sentences.notes(result, words), *problems[:3]],
        assumptions=sentences.assumed(result, words.lang),
        **small_print(result),
        baseline=value_text(result.baseline, words),
        curves=[curve(result, measure, words) for measure in result.measures],
        side=result.side,
    )
