"""Charts as self-contained SVG text, for a file, an <img> or a page. All text is escaped.

chart = Chart(title, description, numbers("Goblins", 1, 8, whole=True), chances("Wins"))
chart.line([(1, 0.99), (8, 0.4)], band=[(1, 0.98, 1.0), (8, 0.37, 0.43)], label="Party")
text = chart.svg()
"""

from __future__ import annotations

import html
import math
import re
from collections.abc import Iterator, Sequence

from holmgang.report.charts.axes import Axis, categories, chances, numbers
from holmgang.report.charts.text_width import FONT, fitted, width_of

__all__ = ["Axis", "Chart", "categories", "chances", "escaped", "numbers"]

# After Okabe and Ito, for light and for dark. Lines differ in their dashes too.
LIGHT = ("#0072b2", "#d55e00", "#009e73", "#b8609a", "#b98000", "#3d9bd1", "#675e4e")
DARK = ("#56b4e9", "#f0894a", "#35c79c", "#e09cc3", "#e9c15a", "#a5d8f5", "#aaa18e")
# The grey one, for what is no side's.
NEUTRAL = 6
DASHES = ("none", "7 3", "2 3", "9 3 2 3", "4 4", "12 4", "1 5")
# Cividis, which reads the same to every kind of colour vision, and in grey.
HEAT = ((0, 34, 78), (67, 78, 108), (125, 124, 120), (188, 174, 108), (254, 232, 56))
# The room that a tick's label gets, even if its neighbours must then go without.
LEAST_ROOM = 62
BOLD_TITLE = 17
NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def escaped(text: object) -> str:
    return html.escape(NOT_IN_XML.sub("\ufffd", str(text)))


def colours(paper: str, ink: str, faint: str, grid: str, series: Sequence[str]) -> str:
    rules = {"paper": paper, "ink": ink, "faint": faint, "grid": grid}
    rules |= {f"s{number}": colour for number, colour in enumerate(series)}
    return "".join(f".hg-{name}{{color:{colour}}}" for name, colour in rules.items())


STYLE = (
    colours("#fffdf8", "#241f17", "#675e4e", "#e4dccb", LIGHT)
    + "@media screen and (prefers-color-scheme:dark){"
    + colours("#211e18", "#ede6d6", "#aaa18e", "#3d382d", DARK)
    + "}"
)


def tag(name: str, inside: str = "", /, **keys: object) -> str:
    """`inside` is markup. `paint` is a class of STYLE, and _ in a key is a hyphen."""
    if paint := keys.pop("paint", None):
        keys["class"] = f"hg-{paint}"
    written = "".join(
        f' {key.replace("_", "-")}="{round(v, 2) if isinstance(v, float) else escaped(v)}"'
        for key, v in keys.items()
    )
    return f"<{name}{written}>{inside}</{name}>"


def text(
    words: str, x: float, y: float, anchor: str = "middle", paint: str = "faint", **keys: object
) -> str:
    keys = {"fill": "currentColor", **keys}
    return tag("text", escaped(words), x=x, y=y, text_anchor=anchor, paint=paint, **keys)


def box(x: float, y: float, width: float, height: float, tip: str = "", **keys: object) -> str:
    inside = tag("title", escaped(tip)) if tip else ""
    keys = {"fill": "currentColor", **keys}
    return tag("rect", inside, x=x, y=y, width=width, height=height, **keys)


def stroke(points: Sequence[tuple[float, float]], paint: str, **keys: object) -> str:
    return tag(
        "polyline", points=joined(points), fill="none", stroke="currentColor", paint=paint, **keys
    )


def joined(points: Sequence[tuple[float, float]]) -> str:
    return " ".join(f"{x:.1f},{y:.1f}" for x, y in points)


def hue(series: int) -> str:
    return f"s{series % len(LIGHT)}"


def heat_colour(share: float) -> str:
    place = share * (len(HEAT) - 1)
    low = min(int(place), len(HEAT) - 2)
    pairs = zip(HEAT[low], HEAT[low + 1], strict=True)
    return "#" + "".join(f"{round(a + (b - a) * (place - low)):02x}" for a, b in pairs)


class Chart:
    """Marks are given in the axes' own values. `series` picks a colour, from 0.

    `height` is that of the plot alone: the title, the labels and the legend add to it. The title
    and the description are always there for screen readers; `titled` also draws the title.
    """

    def __init__(
        self,
        title: str,
        description: str,
        x: Axis,
        y: Axis,
        *,
        width: int = 560,
        height: int = 240,
        titled: bool = True,
    ) -> None:
        self.title, self.description, self.titled = title, description, titled
        self.x, self.y, self.width = x, y, width
        widest = max((width_of(fitted(label, width / 4)) for _, label in y.ticks), default=0)
        self.left = 12 + widest + (20 if y.label else 0)
        self.right = width - 24.0
        self.top = 42.0 if titled else 14.0
        self.bottom = self.top + height
        self.marks: list[str] = []
        self.legend: list[tuple[str, int]] = []
        self.scale: Axis | None = None

    def at(self, x: float, y: float) -> tuple[float, float]:
        return (
            self.left + self.x.share(x) * (self.right - self.left),
            self.bottom - self.y.share(y) * (self.bottom - self.top),
        )

    def bars(
        self,
        points: Sequence[tuple[float, float]],
        *,
        series: int = 0,
        width: float = 0.8,
        tips: Sequence[str] = (),
    ) -> None:
        """Upright, from 0. Whatever is not 0 is tall enough to see."""
        for place, (x, y) in enumerate(points):
            (left, end), (right, foot) = self.at(x - width / 2, y), self.at(x + width / 2, 0)
            tall = max(abs(foot - end), 1.0 if y else 0.0)
            top, tip = foot - tall if y > 0 else foot, tips[place] if tips else ""
            self.marks.append(box(left, top, right - left, tall, tip, paint=hue(series)))

    def whiskers(self, spans: Sequence[tuple[float, float, float]]) -> None:
        """An interval at each x: (x, low, high)."""
        for x, low, high in spans:
            (middle, foot), (_, top) = self.at(x, low), self.at(x, high)
            caps = [[(middle - 3, end), (middle + 3, end)] for end in (foot, top)]
            self.marks += [stroke(p, "ink") for p in ([(middle, foot), (middle, top)], *caps)]

    def line(
        self,
        points: Sequence[tuple[float, float]],
        *,
        band: Sequence[tuple[float, float, float]] = (),
        series: int = 0,
        label: str = "",
        dots: bool = False,
    ) -> None:
        """`band` is shaded behind it: (x, low, high)."""
        paint, placed = hue(series), [self.at(x, y) for x, y in points]
        if band:
            edge = [self.at(x, high) for x, _, high in band]
            edge += [self.at(x, low) for x, low, _ in reversed(band)]
            shade = tag(
                "polygon", points=joined(edge), fill="currentColor", opacity=0.18, paint=paint
            )
            self.marks.insert(0, shade)
        self.marks.append(self.dashed(placed, series))
        if dots or len(placed) == 1:
            self.marks += [
                tag("circle", cx=x, cy=y, r=3, fill="currentColor", paint=paint) for x, y in placed
            ]
        if label:
            self.legend.append((label, series))

    def dashed(self, points: Sequence[tuple[float, float]], series: int) -> str:
        dashes = DASHES[series % len(DASHES)]
        return stroke(
            points, hue(series), stroke_width=2.2, stroke_linejoin="round", stroke_dasharray=dashes
        )

    def rule(self, x: float, label: str, *, low: bool) -> None:
        """A thin upright line, labelled at its top or, if `low`, at its foot."""
        ends = [self.at(x, self.y.low), self.at(x, self.y.high)]
        self.marks.append(stroke(ends, "faint", stroke_dasharray="3 3"))
        across, down = ends[0 if low else 1]
        late = across + width_of(label) > self.right
        down += 12 if down < self.top + 14 else -4
        anchor, gap = ("end", -4) if late else ("start", 4)
        self.marks.append(text(label, across + gap, down, anchor))

    def heat(
        self,
        rows: Sequence[Sequence[float | None]],
        scale: Axis,
        *,
        labels: Sequence[Sequence[str]] = (),
        tips: Sequence[Sequence[str]] = (),
    ) -> None:
        """`rows[y][x]`, on two axes of `categories`. A label is drawn only where it fits."""
        self.scale = scale
        for y, row in enumerate(rows):
            for x, value in enumerate(row):
                if value is None:
                    continue
                (left, top), (right, foot) = self.at(x - 0.5, y + 0.5), self.at(x + 0.5, y - 0.5)
                share, wide, tall = scale.share(value), right - left, foot - top
                tip, label = tips[y][x] if tips else "", labels[y][x] if labels else ""
                fill = heat_colour(share)
                self.marks.append(
                    box(left, top, wide, tall, tip, fill=fill, shape_rendering="crispEdges")
                )
                if label and width_of(label) + 2 < wide and tall > FONT:
                    ink = "#fff" if share < 0.48 else "#000"
                    where = (left + wide / 2, top + tall / 2 + 4.5)
                    self.marks.append(text(label, *where, fill=ink, pointer_events="none"))

    def spaced(self, axis: Axis) -> Iterator[tuple[float, float, str]]:
        """The ticks that there is room for, and always the last: x, its label's x, its label."""
        wide = self.right - self.left
        room = max(wide / max(len(axis.ticks), 1) - 8, LEAST_ROOM)
        ticks = []
        for value, label in axis.ticks:
            x, label = self.left + wide * axis.share(value), fitted(label, room)
            half = width_of(label) / 2
            ticks.append((x, min(max(x, half), self.width - half), half + 3, label))
        free = -math.inf
        for place, (x, middle, half, label) in enumerate(ticks, 1):
            _, last, last_half, _ = ticks[-1]
            if place == len(ticks) or free + half <= middle <= last - last_half - half:
                yield x, middle, label
                free = middle + half

    def frame(self) -> Iterator[str]:
        """Where labels would collide, only every second or third is drawn."""
        tall = self.bottom - self.top
        for value, label in self.y.ticks[:: math.ceil(len(self.y.ticks) * 15 / tall) or 1]:
            _, y = self.at(0, value)
            if self.scale is None:
                yield stroke([(self.left, y), (self.right, y)], "grid")
            yield text(fitted(label, self.width / 4), self.left - 7, y + 4.5, "end")
        for x, middle, label in self.spaced(self.x):
            yield stroke([(x, self.bottom), (x, self.bottom + 4)], "faint")
            yield text(label, middle, self.bottom + 18)
        yield stroke([(self.left, self.bottom), (self.right, self.bottom)], "faint")
        across = fitted(self.x.label, self.right - self.left)
        yield text(across, (self.left + self.right) / 2, self.bottom + 37)
        upright = fitted(self.y.label, tall + 10)
        yield text(upright, -(self.top + self.bottom) / 2, 18, transform="rotate(-90)")

    def key(self, y: float) -> tuple[list[str], float]:
        """The legend from this height down, and where it ends."""
        parts, x = [], self.left
        for label, series in self.legend:
            label = fitted(label, self.right - self.left - 28)
            if x > self.left and x + 28 + width_of(label) > self.right:
                x, y = self.left, y + 20
            parts.append(self.dashed([(x, y + 9), (x + 22, y + 9)], series))
            parts.append(text(label, x + 28, y + 14, "start", "ink"))
            x += 44 + width_of(label)
        y += 24 if self.legend else 0
        if self.scale:
            wide = self.right - self.left
            for n in range(50):
                fill = heat_colour(n / 49)
                parts.append(box(self.left + wide * n / 50, y + 4, wide / 50 + 0.5, 10, fill=fill))
            parts += [text(label, middle, y + 29) for _, middle, label in self.spaced(self.scale)]
            parts.append(text(fitted(self.scale.label, wide), self.left + wide / 2, y + 47))
            y += 56
        return parts, y

    def svg(self) -> str:
        key, height = self.key(self.bottom + (46 if self.x.label else 28))
        title = fitted(self.title, self.width - 24, BOLD_TITLE)
        heading = text(title, 12, 24, "start", "ink", font_size=15, font_weight=600)
        parts = [
            tag("title", escaped(self.title)),
            tag("desc", escaped(self.description)),
            tag("style", STYLE),
            box(0, 0, self.width, height, paint="paper"),
            *([heading] if self.titled else []),
            *self.frame(),
            *self.marks,
            *key,
        ]
        return tag(
            "svg",
            "\n".join(parts),
            xmlns="http://www.w3.org/2000/svg",
            viewBox=f"0 0 {self.width} {height:g}",
            width=self.width,
            height=height,
            role="img",
            font_family="system-ui, 'Segoe UI', Roboto, sans-serif",
            font_size=FONT,
        )
