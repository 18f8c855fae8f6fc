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
from holmgang.report.planning.labels import amount, change, label, measure_label, span, value_text
from holmgang.report.planning.plots import ends, figures_of, give_or_take, scale_of
from holmgang.report.tables import assumption_parts, count_of, small_print, title
from holmgang.report.translation import error_text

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


def played(result: Swept | Balanced, words: Wording) -> str:
    if isinstance(result, Balanced):
        return words.say("{played} in all", played=count_of(result.fights, words, result.days))
    each = count_of(result.fights, words, result.days)
    if result.stopped:
        counts = [point.fights for point in result.points if not point.problem]
        done = words.number(min(counts))
        if max(counts) > min(counts):
            done = words.say("{low} to {high}", low=done, high=max(counts))
        each = words.say("{done} of the {planned}", done=done, planned=each)
    return words.say("{played} of each", played=each)


def heading(result: Swept | Balanced, words: Wording) -> Iterator[RenderableType]:
    yield title(result.name, result.system, played(result, words), result.seed, words)
    if result.fixed:
        yield Text(words.say("With {settings}.", settings=as_typed(result.fixed.items())))
    for varied in result.varied if isinstance(result, Swept) else (result.varied,):
        if len(varied.reaches) > 1 or varied.spared:
            yield Text(what_it_changes(varied, words))


def what_it_changes(varied: Varied, words: Wording) -> str:
    reached = ", ".join(varied.reaches[:MOST_REACHED]) or words.say("nothing")
    if (more := len(varied.reaches) - MOST_REACHED) > 0:
        reached = words.say("{some} and {more} more", some=reached, more=str(more))
    if not varied.spared:
        return words.say("{name} changes {reached}.", name=varied.name, reached=reached)
    return words.say(
        "{name} changes {reached}, but not {spared}.",
        name=varied.name,
        reached=reached,
        spared=", ".join(varied.spared),
    )


def footing(result: Swept | Balanced, words: Wording) -> Iterator[RenderableType]:
    for note in sentences.notes(result, words):
        yield Text(note, "yellow")
    yield from assumption_parts(result.assumptions, words)
    yield from small_print(words, result.ignored, result.simplified, result.unused)


def marked(value: Value, varied: Varied, words: Wording) -> Text:
    mine = value == varied.current and varied.name != "file"
    return Text(value_text(value, words) + (MINE if mine else "  "))


def key_to_mark(result: Swept | Balanced, words: Wording) -> str:
    if result.fixed:
        return words.say("* is as in the file, with what is set.")
    return words.say("* is as in the file.")


def bar(figure: Figure, top: float) -> Text:
    """Solid as far as is sure, and shaded over the interval."""
    low, high = (round(BAR_WIDTH * end / top) for end in ends(figure))
    return Text("█" * low + "░" * (high - low), "cyan", no_wrap=True)


def curve(result: Swept, measure: str, words: Wording) -> Table:
    varied, figures = result.varied[0], figures_of(result, measure)
    top = scale_of(measure, "", figures, words).high
    what = measure_label(measure, result.days, words)
    made = plain_table(
        label(varied, words),
        f">{what}",
        ">" + words.say("95% interval"),
        "",
        ">" + words.say("Change"),
        ">" + words.say("Its interval"),
    )
    # In a narrow terminal the bars give way first.
    made.columns[3].no_wrap, made.columns[3].overflow = False, "crop"
    made.collapse_padding = True
    made.columns[0].no_wrap = all(len(shown(value)) < 24 for value in varied.values)
    for point in result.points:
        cells: list[RenderableType] = []
        if figure := figures.get(point.values):
            cells = [
                amount(measure, figure.value, words),
                span(measure, figure.interval, words),
                bar(figure, top),
                "" if figure.difference is None else change(measure, figure.difference, words),
                span(measure, figure.difference_interval, words, signed=True),
            ]
        made.add_row(marked(point.values[0], varied, words), *(cells or ["-"]))
    return made


def heat(result: Swept, measure: str, words: Wording) -> Iterator[RenderableType]:
    (first, second), figures = result.varied, figures_of(result, measure)
    scale = scale_of(measure, "", figures, words, from_zero=False)
    what = measure_label(measure, result.days, words)
    if measure != "rounds":
        what = words.say("{measure} in percent", measure=what)
    across = words.say("with 95% intervals. Across: {what}", what=label(second, words))
    yield Text.assemble((what, "bold"), ", ", across)
    for start in range(0, len(second.values), HEAT_COLUMNS):
        columns = second.values[start : start + HEAT_COLUMNS]
        made = plain_table(label(first, words), *(f">{marked(v, second, words)}" for v in columns))
        made.padding = (0, 0)
        for row in first.values:
            cells = []
            for figure in (figures.get((row, column)) for column in columns):
                share = scale.share(figure.value) if figure else 0
                style = f"{'#ffffff' if share < 0.48 else '#000000'} on {heat_colour(share)}"
                text = give_or_take(measure, figure, words) if figure else "-"
                cells.append(Text(f"{text:>7}", style if figure else ""))
            made.add_row(marked(row, first, words), *cells)
        yield made
        yield ""


def key_to_change(result: Swept, words: Wording) -> str:
    units = dict.fromkeys(
        words.say("rounds") if measure == "rounds" else words.say("percentage points")
        for measure in result.measures
    )
    base = value_text(result.baseline, words)
    return words.say("Change is from {base}, in {unit}.", base=base, unit=words.either(list(units)))


def sweep(result: Swept, words: Wording) -> RenderableType:
    whose = words.say("The figures are those of {side}.", side=result.side)
    parts = [*heading(result, words), Text(whose), ""]
    for measure in result.measures:
        if len(result.varied) == 1:
            parts += [curve(result, measure, words), ""]
        else:
            parts += heat(result, measure, words)
    parts += [Text(said, "bold") for said in sentences.differences(result, words)]
    key = [key_to_mark(result, words)] * any(
        each.current in each.values and each.name != "file" for each in result.varied
    )
    if len(result.varied) == 1 and len(result.points) > 2:
        key.append(key_to_change(result, words))
    parts += [Text(" ".join(key))] * bool(key)
    if problems := [point.problem for point in result.points if point.problem]:
        left_out = words.say("Left out: {cause}", cause=error_text(problems[0], words.lang))
        if problems[1:]:
            left_out += " " + words.say("(and {more} more)", more=str(len(problems) - 1))
        parts.append(Text(left_out, "yellow"))
    return Group(*parts, *footing(result, words))


def trials(result: Balanced, words: Wording) -> Table:
    say = words.say
    rows, measures = sentences.worth_showing(result), sentences.measures_shown(result)
    headings = [
        f">{heading}"
        for what in measures
        for heading in (measure_label(what, result.days, words), say("Interval"))
    ]
    made = plain_table(label(result.varied, words), *headings, ">" + say("Played"), say("Risk"))
    for trial in rows:
        cells: list[str] = []
        for what in measures:
            figure = trial.figures[what]
            cells += [amount(what, figure.value, words), words.figure(short_span(figure))]
        sure = say("within") if trial.meets else say("too high")
        cells += [words.number(trial.fights), sure if trial.sure else say("too close")]
        style = "bold" if trial.value == result.value and result.outcome == "found" else ""
        made.add_row(marked(trial.value, result.varied, words), *cells, style=style)
    return made


def short_span(figure: Figure) -> str:
    return "{:.1f}-{:.1f}".format(*(100 * end for end in ends(figure)))


def balance(result: Balanced, words: Wording) -> RenderableType:
    parts = [*heading(result, words), Text(sentences.wanted(result, words)), ""]
    parts.append(Text(sentences.answer(result, words), "bold"))
    parts += [Text(caution, "yellow") for caution in sentences.cautions(result, words)]
    if result.trials:
        values = [trial.value for trial in sentences.worth_showing(result)]
        mine = f"{key_to_mark(result, words)} " * (result.varied.current in values)
        early = words.say("The intervals allow for stopping early.")
        parts += ["", trials(result, words), "", mine + early]
    return Group(*parts, *footing(result, words))


def variables(found: Sequence[Variable], words: Wording) -> RenderableType:
    """The names and values are as they are typed after `--vary`, in any language."""
    say = words.say
    made = plain_table(say("Name"), ">" + say("Now"), say("Tried if you give no values"))
    for variable in found:
        values = [shown(value) for value in variable.values]
        long = variable.kind != "choice" and len(values) > 4
        listed = [*values[:2], "...", values[-1]] if long else values
        made.add_row(Text(variable.name), Text(shown(variable.current)), Text(", ".join(listed)))
    return made
