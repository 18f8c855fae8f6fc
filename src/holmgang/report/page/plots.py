"""The report's plots, each with a caption that says what it is of."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from statistics import fmean

from holmgang.analysis.day_results import Remaining, SimulatedDay
from holmgang.analysis.figures import Rounds, SideResult
from holmgang.analysis.forecast import health_history
from holmgang.analysis.wording import Wording
from holmgang.report.charts import svg
from holmgang.report.charts.bars import bins
from holmgang.report.page.markup import Markup, chance, el, span, tenths

# Narrow enough that the letters can be read when a phone shrinks it.
WIDTH = 420
HEIGHT = 160
MOST_BARS = 16
MOST_LINES = 6


def shares(wording: Wording, high: float = 1.0) -> svg.Axis:
    return svg.chances("", 0, high).worded(wording.figure)


def new_chart(title: str, description: str, x: svg.Axis, y: svg.Axis) -> svg.Chart:
    return svg.Chart(title, description, x, y, width=WIDTH, height=HEIGHT, titled=False)


def figure(chart: svg.Chart, caption: str) -> Markup:
    return el("figure", el("h3", chart.title), Markup(chart.svg()), el("figcaption", caption))


def rounds(wording: Wording, title: str, ended: Rounds, limit: int) -> Markup:
    seen = ended.histogram
    rows = bins({n: seen.get(n, 0.0) for n in range(min(seen), max(seen) + 1)}, MOST_BARS, 0.005)
    labels = [label.replace(" to ", "\u2013") for label, _ in rows]
    heights = [share for _, share in rows]
    tips = [f"{label}: {chance(wording, s)}" for label, s in zip(labels, heights, strict=True)]
    across = svg.categories(wording.say("The round in which it ends"), labels)
    chart = new_chart(title, "; ".join(tips), across, shares(wording, max(heights)))
    chart.bars(list(enumerate(heights)), series=svg.NEUTRAL, tips=tips)
    mean = wording.number(ended.mean, 1)
    caption = wording.say("A fight lasts {mean} rounds on average.", mean=mean)
    if limit in seen:
        caption += " " + wording.say("After round {limit} it is called a draw.", limit=limit)
    return figure(chart, caption)


def survivors(wording: Wording, side: SideResult, series: int) -> Markup:
    assert side.survivors
    histogram, intervals = side.survivors.histogram, side.survivors.intervals
    tips = [
        f"{number}: {chance(wording, share)} ({span(wording, intervals[number])})"
        for number, share in histogram.items()
    ]
    size = len(histogram) - 1
    chart = new_chart(
        wording.say("Survivors: {side}", side=side.name),
        "; ".join(tips),
        svg.numbers(wording.say("Standing or fled at the end"), -0.5, size + 0.5, whole=True),
        shares(wording, max(high for _, high in intervals.values())),
    )
    chart.bars(list(histogram.items()), series=series, tips=tips)
    if size < MOST_BARS:
        chart.whiskers([(number, *ends) for number, ends in intervals.items()])
    mean = tenths(wording, side.survivors.mean)
    return figure(chart, wording.say("{mean} of {size} on average.", mean=mean, size=size))


def health_title(wording: Wording, with_health: bool) -> str:
    return wording.say("Health over time") if with_health else wording.say("Standing over time")


def health(
    wording: Wording,
    sides: Sequence[str],
    courses: Sequence[Sequence[health_history.Health]],
    fights: int,
    with_health: bool,
) -> Markup:
    told = [
        f"{side}: {', '.join(chance(wording, point.mean) for point in course)}"
        for side, course in zip(sides, courses, strict=True)
    ]
    chart = new_chart(
        health_title(wording, with_health),
        "; ".join(told),
        svg.numbers(wording.say("After round"), 0, courses[0][-1].round, whole=True),
        shares(wording),
    )
    for series, (side, course) in enumerate(zip(sides, courses, strict=True)):
        band = [(point.round, point.low, point.high) for point in course]
        chart.line([(p.round, p.mean) for p in course], band=band, series=series, label=side)
    caption = wording.say(
        "The mean of fights 1 to {fights}; four in five lie in the band. The fallen count as 0.",
        fights=fights,
    )
    return figure(chart, caption)


def moments(wording: Wording, result: SimulatedDay) -> Iterator[tuple[str, tuple[Remaining, ...]]]:
    for number, stage in enumerate(result.encounters, 1):
        if stage.after_fight:
            yield str(number), stage.after_fight
        if stage.after_rest:
            yield wording.say("rest"), stage.after_rest


def health_in_a_day(
    wording: Wording, result: SimulatedDay, dawn: Sequence[float], with_health: bool
) -> Markup:
    points = list(moments(wording, result))
    lines = [
        (who.name, [first, *(left_of(row[place]) for _, row in points)])
        for place, (who, first) in enumerate(zip(result.fighters, dawn, strict=True))
    ]
    if len(lines) > MOST_LINES:
        means = [fmean(column) for column in zip(*(line for _, line in lines), strict=True)]
        lines = [(result.fighters[0].side, means)]
    chart = new_chart(
        health_title(wording, with_health),
        "; ".join(f"{n}: {', '.join(chance(wording, s) for s in line)}" for n, line in lines),
        svg.categories(wording.say("After fight"), [wording.say("start"), *(n for n, _ in points)]),
        shares(wording),
    )
    for series, (name, line) in enumerate(lines):
        chart.line(list(enumerate(line)), series=series, label=name, dots=True)
    caption = wording.say(
        "The mean of the days on which that fight was won. The fallen count as 0."
    )
    return figure(chart, caption)


def left_of(left: Remaining) -> float:
    return left.standing if left.health is None else left.health
