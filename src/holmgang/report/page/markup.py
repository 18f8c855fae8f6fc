"""HTML in which whatever is not marked as markup is text."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from holmgang.analysis.statistics import Interval
from holmgang.analysis.wording import Wording
from holmgang.report.charts.bars import percent
from holmgang.report.charts.svg import escaped, hue, tag


class Markup(str):
    pass


def el(name: str, /, *children: str | None, **keys: object) -> Markup:
    """`name` may end in classes, as in p.note."""
    name, *classes = name.split(".")
    inside = "".join(c if isinstance(c, Markup) else escaped(c) for c in children if c)
    return Markup(tag(name, inside, **({"class": " ".join(classes)} if classes else {}), **keys))


def section(id: str, heading: str, *children: str | None) -> Markup:
    return el("section", el("h2", heading), *children, id=id)


def table(headings: Sequence[str], groups: Iterable[tuple[str, Iterable[Sequence[str]]]]) -> Markup:
    """Rows in groups, which may have a name. The first cell of a row is its heading."""
    bodies = [
        el(
            "tbody",
            name and el("tr.group", el("th", name, colspan=len(headings), scope="rowgroup")),
            *(
                el("tr", el("th", first, scope="row"), *(el("td", cell) for cell in rest))
                for first, *rest in rows
            ),
        )
        for name, rows in groups
    ]
    head = el("thead", el("tr", *(el("th", heading, scope="col") for heading in headings)))
    return el("div.scroll", el("table", head, *bodies))


def chance(wording: Wording, value: float) -> str:
    return wording.figure(percent(value))


def tenths(wording: Wording, mean: float) -> str:
    return wording.figure("<0.1") if 0 < mean < 0.05 else wording.number(mean, 1)


def span(wording: Wording, interval: Interval) -> str:
    return wording.say(
        "{low} to {high}", low=chance(wording, interval[0]), high=chance(wording, interval[1])
    )


def gauge(share: float, words: str, series: int, note: str = "") -> Markup:
    """A figure over a bar. `series` is the side's colour in the plots."""
    bar = el("span.track", el(f"span.fill.{paint(series)}", style=f"width:{100 * share:.1f}%"))
    return el("span.gauge", el("span", el("b", words), " ", note and el("small", note)), bar)


def chance_gauge(wording: Wording, value: float, interval: Interval | None, series: int) -> Markup:
    return gauge(value, chance(wording, value), series, span(wording, interval) if interval else "")


def paint(series: int) -> str:
    return f"hg-{hue(series)}"
