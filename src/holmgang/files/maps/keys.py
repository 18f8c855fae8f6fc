"""A map, typed as text in an encounter file."""

from __future__ import annotations

import math
import unicodedata
from typing import Annotated, Any, ClassVar, Self

from pydantic import BeforeValidator, model_validator

from holmgang.core import terrain
from holmgang.core.errors import unknown
from holmgang.core.lineup import Square
from holmgang.core.messages import Message
from holmgang.files.reading.declarations import (
    REQUIRED,
    declare,
)
from holmgang.files.reading.fields import Fault, Length, Model, Text, described, one_of

LONGEST_SIDE = 300
LIGHTS = ("bright", "dim", "dark")
COVERS = ("none", "half", "three_quarters")
OPEN_SKY = 200

Light = Annotated[str, one_of("light", LIGHTS, {"darkness": "dark"})]


class Symbol(Model):
    manual_table: ClassVar[str] = "map-symbol"

    wall: bool = declare(False, "it is a wall, as `#` is")
    impassable: bool = declare(
        False, "nobody can walk there, as with `_`", nordic="oframkomlig ufremkommelig"
    )
    difficult: bool = declare(False, "it is difficult ground, as `~` is")
    cover: Annotated[str, one_of("cover", COVERS, {"1/2": "half", "3/4": "three_quarters"})] = (
        declare("none", "the cover that it gives: `half` or `three_quarters`")
    )
    light: Light | None = declare(None, "`bright`, `dim` or `dark`", default_text="the map's")
    start: Text | None = declare(None, "the name or number of the side that starts here")

    def bits(self, light: str) -> int:
        kinds = (terrain.WALL * self.wall, terrain.IMPASSABLE * self.impassable)
        cover = COVERS.index(self.cover) << terrain.COVER_SHIFT
        lit = LIGHTS.index(self.light or light) << terrain.LIGHT_SHIFT
        return sum(kinds) | terrain.DIFFICULT * self.difficult | cover | lit


SYMBOLS = {
    ".": Symbol(),
    "#": Symbol(wall=True),
    " ": Symbol(wall=True),
    "~": Symbol(difficult=True),
    "_": Symbol(impassable=True),
    "=": Symbol(difficult=True, cover="half"),
    "%": Symbol(impassable=True, cover="three_quarters"),
    "*": Symbol(light="bright"),
    ":": Symbol(light="dim"),
    "!": Symbol(light="dark"),
    **{str(side): Symbol(start=str(side)) for side in range(1, 10)},
}


def as_rows(value: Any) -> list[str]:
    rows = value.splitlines() if isinstance(value, str) else value
    if not isinstance(rows, list) or not all(isinstance(row, str) for row in rows):
        raise ValueError(
            Message(
                "expected rows of text, after a | on the line above, not {found}",
                found=described(value),
            )
        )
    rows = [unicodedata.normalize("NFC", row).replace("\xa0", " ").rstrip() for row in rows]
    while rows and not rows[-1]:
        rows.pop()
    if not rows:
        raise ValueError("has no squares; begin it with | and put its rows on the lines below")
    if max(len(rows), *map(len, rows)) > LONGEST_SIDE:
        raise ValueError(
            Message("may have at most {most} squares each way; begin it with |", most=LONGEST_SIDE)
        )
    return rows


class Map(Model):
    shorthand: ClassVar[str | None] = "grid"
    manual_table: ClassVar[str] = "map"

    grid: Annotated[list[str], BeforeValidator(as_rows)] = declare(
        REQUIRED,
        "the rows, after a `|` or as a list; at most 300 squares each way. The rows may also "
        "stand straight under `map`",
    )
    legend: dict[str, Symbol] = declare(
        {},
        "symbols of your own, or new meanings for those below",
        nordic="teckenförklaring tegnforklaring",
    )
    light: Light = declare(
        "bright", "`bright`, `dim` or `dark`, for every square whose symbol does not say"
    )
    ceiling: Length | None = declare(
        None,
        "its height, in feet or metres; it matters to fliers, and to Call Lightning",
        default_text="200 squares",
        nordic="tak takhöjd takhøyde",
    )

    @model_validator(mode="before")
    @classmethod
    def from_rows(cls, data: Any) -> Any:
        return {"grid": data} if isinstance(data, list) else data

    @model_validator(mode="after")
    def check_symbols(self) -> Self:
        for symbol in self.legend:
            if len(symbol) != 1:
                raise Fault("a symbol is one character", "legend", symbol)
        known = [symbol for symbol in SYMBOLS | self.legend if symbol.strip()]
        for y, row in enumerate(self.grid):
            for x, symbol in enumerate(row):
                if symbol not in SYMBOLS and symbol not in self.legend:
                    valid = " ".join(known)
                    raise Fault(
                        Message(
                            "unknown symbol {symbol!r} at x {x}, y {y}; use one of {valid},"
                            " or give it a meaning under `legend`",
                            symbol=symbol,
                            x=x,
                            y=y,
                            valid=valid,
                        ),
                        "grid",
                    )
        return self

    def symbols(self) -> dict[Square, Symbol]:
        meanings = SYMBOLS | self.legend
        rows = enumerate(self.grid)
        return {(x, y): meanings[symbol] for y, row in rows for x, symbol in enumerate(row)}

    def floor(self) -> list[Symbol]:
        return [symbol for symbol in self.symbols().values() if not symbol.wall]

    def starts(self, sides: list[str]) -> list[list[Square]]:
        """Each side's starting squares, row by row."""
        numbers = [str(number + 1) for number in range(len(sides))]
        names = [side.casefold() for side in sides]
        starts: list[list[Square]] = [[] for _ in sides]
        for square, symbol in self.symbols().items():
            if symbol.start is not None:
                listed = names if symbol.start.casefold() in names else numbers
                if symbol.start.casefold() not in listed:
                    raise Fault(unknown("side", symbol.start, [*sides, *numbers]), "map")
                starts[listed.index(symbol.start.casefold())].append(square)
        return starts

    def built(self, square: int) -> terrain.Terrain:
        columns = max(map(len, self.grid))
        squares = [terrain.WALL] * (columns * len(self.grid))
        for (x, y), symbol in self.symbols().items():
            squares[y * columns + x] = symbol.bits(self.light)
        ceiling = OPEN_SKY if self.ceiling is None else math.floor(self.ceiling / square)
        return terrain.Terrain(columns, squares, ceiling)

    def features(self) -> list[str]:
        """What it has that not every system has rules for."""
        symbols = self.symbols().values()
        cover = any(symbol.cover != "none" for symbol in symbols)
        light = any((s.light or self.light) != "bright" for s in symbols if not s.wall)
        return ["cover"] * cover + ["light"] * light
