"""A sweep as a curve, as bars or as a heat map, in SVG."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import replace

from holmgang.analysis.omissions import by_fighter
from holmgang.analysis.planning.measures import Figure
from holmgang.analysis.planning.sweep import Swept
from holmgang.analysis.planning.variant_runs import Varied
from holmgang.analysis.wording import Wording
from holmgang.files.varying.kinds import Value
from holmgang.files.varying.values import is_number
from holmgang.report.charts.svg import Axis, Chart, categories, chances, numbers, text
from holmgang.report.charts.text_width import wrapped
from holmgang.report.planning.labels import amount, label, measure_label, span, value_text
from holmgang.report.planning.sentences import assumed, notes

WIDTH = 720
# For a phone, which would shrink the letters of a wide one past reading.
NARROW = 380
MOST_LINES = 4
MOST_TICKS = 13
MOST_DESCRIBED = 24
Figures = dict[tuple[Value, ...], Figure]


def figures_of(result: Swept, measure: str) -> Figures:
    return {p.values: p.figures[measure] for p in result.points if measure in p.figures}


def ends(figure: Figure) -> tuple[float, float]:
    return figure.interval or (figure.value, figure.value)


def margin_of(figure: Figure) -> float:
    return max(abs(end - figure.value) for end in ends(figure))


def give_or_take(measure: str, figure: Figure, words: Wording) -> str:
    """Short enough for a cell. The margin reaches the further end of the interval."""
    scale, places = (1, 1) if measure == "rounds" else (100, 0)
    margin = scale * margin_of(figure)
    margin = math.ceil(margin * 10**places) / 10**places
    middle = f"{scale * figure.value:.{places}f}"
    if measure != "rounds" and 0 < figure.value < 1:
        # What happened is not shown as never, nor what failed as always.
        middle = {"0": "<1", "100": ">99"}.get(middle, middle)
    return words.figure(middle + f"±{margin:.{places}f}" * bool(margin))


def scale_of(
    measure: str, title: str, figures: Figures, words: Wording, from_zero: bool = True
) -> Axis:
    """No fight lasts no rounds, so colours that began there would mostly go unused."""
    bottom = 0 if from_zero else min((ends(figure)[0] for figure in figures.values()), default=0)
    top = max((ends(figure)[1] for figure in figures.values()), default=1.0)
    if measure == "rounds":
        axis = numbers(title, bottom, top, widen=True)
    else:
        axis = chances(title, 0, 1 if measure == "win" else top)
    return axis.worded(words.figure)


def is_curve(varied: Varied) -> bool:
    return len(varied.values) > 2 and all(map(is_number, varied.values))


def in_turn(varied: Varied, words: Wording) -> Axis:
    return categories(label(varied, words), [value_text(value, words) for value in varied.values])


class Captioned(Chart):
    """A plot travels alone, so it says how it was made and what it leaves out."""

    captions: list[str]

    def key(self, y: float) -> tuple[list[str], float]:
        parts, y = super().key(y)
        for caption in self.captions:
            for line in wrapped(caption, self.width - 24):
                parts.append(text(line, 12, y + 14, "start"))
                y += 18
        return parts, y + 6


class Plot:
    def __init__(self, result: Swept, measure: str, words: Wording, width: int) -> None:
        self.result, self.measure, self.words, self.width = result, measure, words, width
        self.figures = figures_of(result, measure)
        what = measure_label(measure, result.days, words)
        # Of two files, the result has only the first one's name and side.
        files = result.varied[0].values if result.varied[0].name == "file" else ()
        self.title = " · ".join(map(str, files)) or result.name
        is_sides = not files and "." not in measure and measure not in ("rounds", "draw")
        self.what = f"{result.side}: {what}" if is_sides else what
        self.scale = scale_of(measure, self.what, self.figures, words)

    def tip(self, values: tuple[Value, ...]) -> str:
        figure, words = self.figures[values], self.words
        at = ", ".join(value_text(value, words) for value in values)
        within = span(self.measure, figure.interval, words)
        return f"{at}: {amount(self.measure, figure.value, words)}" + f" ({within})" * bool(within)

    def chart(self, x: Axis, y: Axis, height: int = 300) -> Captioned:
        result, words = self.result, self.words
        about = words.say(
            "95% intervals. {n} played of each, with seed {seed}.",
            n=min((point.fights for point in result.points if point.fights), default=0),
            seed=str(result.seed),
        )
        tips = "; ".join(map(self.tip, self.figures)) if len(self.figures) <= MOST_DESCRIBED else ""
        varied = ", ".join(label(each, words) for each in result.varied)
        description = f"{self.what}; {varied}. {about} {tips}".strip()
        chart = Captioned(self.title, description, x, y, width=self.width, height=height)
        fixed = ", ".join(f"{name}={value_text(v, words)}" for name, v in result.fixed.items())
        chart.captions = [f"{about} {fixed}", *notes(result, words), *assumed(result, words.lang)]
        chart.captions += [
            words.say("Ignored for {who}: {abilities}", who=who, abilities=abilities)
            for who, abilities in by_fighter(result.ignored).items()
        ]
        if simplified := list(
            dict.fromkeys(e.ability.partition(" (")[0] for e in result.simplified)
        ):
            named = words.few(simplified)
            chart.captions.append(words.say("Simplified: {abilities}", abilities=named))
        return chart

    def drawn(self) -> Chart:
        first, *others = self.result.varied
        if not others:
            return self.curves(0) if is_curve(first) else self.bars(first)
        for along, across in ((0, others[0]), (1, first)):
            few = len(across.values) <= MOST_LINES and not is_curve(across)
            if few and is_curve(self.result.varied[along]):
                return self.curves(along, across)
        return self.heat(first, others[0])

    def curves(self, along: int, across: Varied | None = None) -> Chart:
        varied, words = self.result.varied[along], self.words
        xs = sorted(map(float, varied.values))
        whole = all(x.is_integer() for x in xs)
        x = numbers(label(varied, words), xs[0], xs[-1], whole=whole, written=self.tick)
        if len(xs) <= MOST_TICKS:
            x = replace(x, ticks=tuple((at, self.tick(at)) for at in xs))
        chart = self.chart(x, self.scale)
        if is_number(varied.current) and xs[0] <= (now := float(varied.current or 0)) <= xs[-1]:
            near = sorted(self.figures, key=lambda values: abs(float(values[along]) - now))
            high = any(self.scale.share(self.figures[values].value) > 0.5 for values in near[:1])
            chart.rule(x=now, label=words.say("in the file"), low=high)
        lines: Sequence[Value | None] = across.values if across else [None]
        for series, other in enumerate(lines):
            own = {
                float(values[along]): figure
                for values, figure in self.figures.items()
                if across is None or values[1 - along] == other
            }
            if own:
                chart.line(
                    [(at, own[at].value) for at in sorted(own)],
                    band=[(at, *ends(own[at])) for at in sorted(own)],
                    series=series,
                    label=f"{label(across, words)} {value_text(other, words)}" if across else "",
                    dots=len(own) <= 40,
                )
        return chart

    def tick(self, value: float) -> str:
        return value_text(float(value), self.words)

    def bars(self, varied: Varied) -> Chart:
        chart = self.chart(in_turn(varied, self.words), self.scale)
        there = [(x, (v,)) for x, v in enumerate(varied.values) if (v,) in self.figures]
        tips = [self.tip(values) for _, values in there]
        chart.bars([(x, self.figures[values].value) for x, values in there], width=0.5, tips=tips)
        chart.whiskers([(x, *ends(self.figures[values])) for x, values in there])
        return chart

    def heat(self, first: Varied, second: Varied) -> Chart:
        height = min(max(34 * len(second.values), 200), 480)
        chart = self.chart(in_turn(first, self.words), in_turn(second, self.words), height)
        rows = [[(x, y) for x in first.values] for y in second.values]
        found = [[self.figures.get(values) for values in row] for row in rows]
        chart.heat(
            [[figure.value if figure else None for figure in row] for row in found],
            scale_of(self.measure, self.what, self.figures, self.words, from_zero=False),
            labels=[
                [give_or_take(self.measure, f, self.words) if f else "" for f in row]
                for row in found
            ],
            tips=[[self.tip(v) if v in self.figures else "" for v in row] for row in rows],
        )
        # Small cells have no room for their margins.
        if widest := max(self.figures.values(), key=margin_of, default=None):
            at = give_or_take(self.measure, widest, self.words)
            said = self.words.say("The least certain is {figure}.", figure=at)
            chart.captions = [said, *chart.captions]
        return chart


def plot(result: Swept, words: Wording, measure: str | None = None, width: int = WIDTH) -> str:
    """Of the first measure, unless another of the sweep's is named."""
    return Plot(result, measure or result.measures[0], words, width).drawn().svg()
