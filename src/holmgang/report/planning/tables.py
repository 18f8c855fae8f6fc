"""A sweep, a balance and the list of what can be varied, for the terminal."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from holmgang.analysis.planning.balance import Balanced
from holmgang.analysis.planning.measures import Figure
from holmgang.analysis.planning.sweep import Swept
from holmgang.analysis.planning.variant_runs import Varied
from holmgang.analysis.wording import Wording
from holmgang.files.varying.kinds import Value
from holmgang.files.varying.listing import Variable
from holmgang.files.varying.variants import as_typed, shown
from holmgang.report.charts.bars import table
from holmgang.report.charts.svg import heat_colour
from holmgang.report.planning import sentences
from holmgang.report.planning.labels import amount, change, label, measure_label, span
from holmgang.report.planning.plots import ends, figures_of, give_or_take, scale_of
from holmgang.report.tables import assumption_parts, small_print

ENGLISH = Wording()
BAR_WIDTH = 16
HEAT_COLUMNS = 8
MOST_REACHED = 8
MINE = " *"


def plain_table(*headings: str) -> Table:
    """A heading may hold a user's name, which must not be read as markup."""
    made = table(*(">" if heading.startswith(">") else " " for heading in headings))
    for column, heading in zip(made.columns, headings, strict=True):
        column.header = Text(heading.removeprefix(">"))
    return made


def heading(result: Swept | Balanced, each: str) -> Iterator[RenderableType]:
    played = f"{result.fights:,} {'day' if result.days else 'fight'}{'s' * (result.fights != 1)}"
    if isinstance(result, Swept) and result.stopped:
        counts = [point.fights for point in result.points if not point.problem]
        done = dict.fromkeys(f"{count:,}" for count in (min(counts), max(counts)))
        played = f"{' to '.join(done)} of the {played}"
    about = f" ({result.system}): {played} {each}, seed {result.seed}"
    yield Text.assemble((result.name, "bold"), about)
    if result.fixed:
        yield Text(f"With {as_typed(result.fixed.items())}.")
    for varied in result.varied if isinstance(result, Swept) else (result.varied,):
        if len(varied.reaches) > 1 or varied.spared:
            more = len(varied.reaches) - MOST_REACHED
            reached = ", ".join(varied.reaches[:MOST_REACHED]) + f" and {more} more" * (more > 0)
            spared = f", but not {', '.join(varied.spared)}" * bool(varied.spared)
            yield Text(f"{varied.name} changes {reached or 'nothing'}{spared}.")


def footing(result: Swept | Balanced) -> Iterator[RenderableType]:
    for note in sentences.notes(result, ENGLISH):
        yield Text(note, "yellow")
    yield from assumption_parts(result.assumptions)
    yield from small_print(result.ignored, result.simplified, result.unused)


def marked(value: Value, varied: Varied) -> Text:
    mine = value == varied.current and varied.name != "file"
    return Text(shown(value) + (MINE if mine else "  "))


def key_to_mark(result: Swept | Balanced) -> str:
    return f"* is as in the file{', with what is set' * bool(result.fixed)}."


def bar(figure: Figure, top: float) -> Text:
    """Solid as far as is sure, and shaded over the interval."""
    low, high = (round(BAR_WIDTH * end / top) for end in ends(figure))
    return Text("█" * low + "░" * (high - low), "cyan", no_wrap=True)


def curve(result: Swept, measure: str) -> Table:
    varied, figures = result.varied[0], figures_of(result, measure)
    top = scale_of(measure, "", figures, ENGLISH).high
    what = measure_label(measure, result.days, ENGLISH)
    made = plain_table(
        label(varied, ENGLISH), f">{what}", ">95% interval", "", ">Change", ">Its interval"
    )
    # In a narrow terminal the bars give way first.
    made.columns[3].no_wrap, made.columns[3].overflow = False, "crop"
    made.collapse_padding = True
    made.columns[0].no_wrap = all(len(shown(value)) < 24 for value in varied.values)
    for point in result.points:
        cells: list[RenderableType] = []
        if figure := figures.get(point.values):
            cells = [
                amount(measure, figure.value, ENGLISH),
                span(measure, figure.interval, ENGLISH),
                bar(figure, top),
                "" if figure.difference is None else change(measure, figure.difference, ENGLISH),
                span(measure, figure.difference_interval, ENGLISH, signed=True),
            ]
        made.add_row(marked(point.values[0], varied), *(cells or ["-"]))
    return made


def heat(result: Swept, measure: str) -> Iterator[RenderableType]:
    (first, second), figures = result.varied, figures_of(result, measure)
    scale = scale_of(measure, "", figures, ENGLISH, from_zero=False)
    what = measure_label(measure, result.days, ENGLISH) + " in percent" * (measure != "rounds")
    yield Text.assemble((what, "bold"), f", with 95% intervals. Across: {label(second, ENGLISH)}")
    for start in range(0, len(second.values), HEAT_COLUMNS):
        columns = second.values[start : start + HEAT_COLUMNS]
        made = plain_table(label(first, ENGLISH), *(f">{marked(v, second)}" for v in columns))
        made.padding = (0, 0)
        for row in first.values:
            cells = []
            for figure in (figures.get((row, column)) for column in columns):
                share = scale.share(figure.value) if figure else 0
                style = f"{'#ffffff' if share < 0.48 else '#000000'} on {heat_colour(share)}"
                words = give_or_take(measure, figure, ENGLISH) if figure else "-"
                cells.append(Text(f"{words:>7}", style if figure else ""))
            made.add_row(marked(row, first), *cells)
        yield made
        yield ""


def sweep(result: Swept) -> RenderableType:
    parts = [*heading(result, "of each"), Text(f"The figures are those of {result.side}."), ""]
    for measure in result.measures:
        parts += [curve(result, measure), ""] if len(result.varied) == 1 else heat(result, measure)
    parts += [Text(said, "bold") for said in sentences.differences(result, ENGLISH)]
    key = [key_to_mark(result)] * any(
        each.current in each.values and each.name != "file" for each in result.varied
    )
    if len(result.varied) == 1 and len(result.points) > 2:
        units = dict.fromkeys(m if m == "rounds" else "percentage points" for m in result.measures)
        key.append(f"Change is from {shown(result.baseline)}, in {' or '.join(units)}.")
    parts += [Text(" ".join(key))] * bool(key)
    problems = [point.problem for point in result.points if point.problem]
    if problems:
        more = f" (and {len(problems) - 1} more)" * (len(problems) > 1)
        parts.append(Text(f"Left out: {problems[0]}{more}", "yellow"))
    return Group(*parts, *footing(result))


def trials(result: Balanced) -> Table:
    rows, measures = sentences.worth_showing(result), sentences.measures_shown(result)
    headings = [
        heading
        for what in measures
        for heading in (f">{measure_label(what, result.days, ENGLISH)}", ">Interval")
    ]
    made = plain_table(label(result.varied, ENGLISH), *headings, ">Played", "Risk")
    for trial in rows:
        cells: list[str] = []
        for what in measures:
            figure = trial.figures[what]
            cells += [amount(what, figure.value, ENGLISH), short_span(figure)]
        call = ("within" if trial.meets else "too high") if trial.sure else "too close"
        style = "bold" if trial.value == result.value and result.outcome == "found" else ""
        made.add_row(
            marked(trial.value, result.varied), *cells, f"{trial.fights:,}", call, style=style
        )
    return made


def short_span(figure: Figure) -> str:
    return "{:.1f}-{:.1f}".format(*(100 * end for end in ends(figure)))


def balance(result: Balanced) -> RenderableType:
    parts = [*heading(result, "in all"), Text(sentences.wanted(result, ENGLISH)), ""]
    parts.append(Text(sentences.answer(result, ENGLISH), "bold"))
    parts += [Text(caution, "yellow") for caution in sentences.cautions(result, ENGLISH)]
    if result.trials:
        values = [trial.value for trial in sentences.worth_showing(result)]
        mine = f"{key_to_mark(result)} " * (result.varied.current in values)
        parts += ["", trials(result), "", f"{mine}The intervals allow for stopping early."]
    return Group(*parts, *footing(result))


def variables(found: Sequence[Variable]) -> RenderableType:
    made = plain_table("Name", ">Now", "Tried if you give no values")
    for variable in found:
        values = [shown(value) for value in variable.values]
        long = variable.kind != "choice" and len(values) > 4
        listed = [*values[:2], "...", values[-1]] if long else values
        made.add_row(Text(variable.name), Text(shown(variable.current)), Text(", ".join(listed)))
    return made
