"""One row of a table as a fighter."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Any

from pydantic import ValidationError

from holmgang.core.errors import InputError, shorten
from holmgang.files import library
from holmgang.files.dnd5e.bestiary import monsters
from holmgang.files.games import game_named
from holmgang.files.importing.found import Draft
from holmgang.files.importing.spreadsheets import arms, values
from holmgang.files.importing.spreadsheets.cells import Cells
from holmgang.files.importing.spreadsheets.columns import Column
from holmgang.files.importing.spreadsheets.tables import Table
from holmgang.files.reading import nordic_words
from holmgang.files.reading.document import Place, folded
from holmgang.files.reading.fields import MOST_LETTERS, as_truth
from holmgang.files.reading.validation_errors import causes_of

LISTS = ("spells", "feats", "items", "traits", "fighting_style")
TICKS = {"x": True, "y": True, "j": True, "\u2713": True, "\u2714": True, "n": False}
TRUTHS = ("shield", "secret", "ready", "aware", "willing", "mobile", "player")
# They say nothing of what a fighter can do.
OF_THE_MOMENT = {"name", "count", "notes", "tactics", "prefers", "morale", "secret", "cover"}
COUNTED = re.compile(
    r"(?P<before>.+?) \(?[x\u00d7] ?(?P<last>\d{1,3})\)?"
    r"|(?P<first>\d{1,3}) ?[x\u00d7] (?P<after>.+)"
)
UNARMOURED = 10
HIGHEST_INITIATIVE = 10
HIGHEST_MODIFIER = 5


class Row:
    """`lines` are the fighter's own row, and any below it that only add weapons."""

    def __init__(self, table: Table, columns: dict[int, Column], system: str) -> None:
        self.table, self.columns, self.system = table, columns, system
        self.draft = Draft(system=system)
        self.keys = self.draft.keys
        self.player: bool | None = None
        # The column that each key comes from.
        self.sources: dict[Place, int] = {}

    def read(self, lines: Sequence[Cells]) -> Draft:
        for cells in lines:
            self.take_line(cells)
        if self.system == "system16":
            self.settle_defence()
        self.settle_name()
        speed = self.keys.get("speed")
        if self.system == "dnd5e" and isinstance(speed, int) and speed % 5:
            self.draft.warnings.append(f"a speed of {speed} is read as feet, not metres or squares")
        scores = self.keys.get("abilities", {}).values()
        if scores and all(isinstance(s, int) and s <= HIGHEST_MODIFIER for s in scores):
            self.draft.warnings.append("its abilities look like modifiers, but are read as scores")
        try:
            game_named(self.system).fighter.model_validate(self.keys)
        except ValidationError as error:
            causes = [cause for details in error.errors() for cause in causes_of(details)]
            raise InputError("; ".join(self.worded(*cause) for cause in causes[:5])) from None
        return self.draft

    def worded(self, place: Place, cause: str) -> str:
        known = place
        while known and known not in self.sources:
            known = known[:-1]
        label = self.table.label(self.sources[known]) if known else ".".join(map(str, place))
        return f"{label}: {cause}" if label else cause

    def refusal(self, column: int, cause: object) -> InputError:
        return InputError(f"{self.table.label(column)}: {cause}")

    def take_line(self, cells: Cells) -> None:
        weapons: dict[int, dict[str, int]] = {}
        texts: dict[int, str] = {}
        for at, cell in cells.items():
            if values.is_empty(cell):
                continue
            column = self.columns.get(at)
            if column is None:
                label = self.table.label(at)
                title = self.table.headings.get(at) or label[0].upper() + label[1:]
                self.draft.left_over.append(f"{values.plain(title)}: {cell}")
                continue
            try:
                if len(cell) > MOST_LETTERS and column.meaning != "notes":
                    raise ValueError(f"may have at most {MOST_LETTERS:,} characters")
                values.check(cell, column.meaning)
                texts[at] = self.with_unit(cell, column)
                if column.arm and not self.counts_attacks(at, cell):
                    weapons.setdefault(column.arm, {})[column.meaning.removeprefix("arm.")] = at
                else:
                    self.take("multiattack" if column.arm else column.meaning, texts[at], at)
            except ValueError as error:
                raise self.refusal(at, error) from None
        for _, parts in sorted(weapons.items()):
            self.take_weapons(parts, texts)

    def with_unit(self, cell: str, column: Column) -> str:
        """The heading's, if it is not the system's, so that the length is refused."""
        other = column.unit and (column.unit == "feet") != (self.system == "dnd5e")
        return f"{cell} {column.unit}" if other and cell[-1].isdigit() else cell

    def counts_attacks(self, at: int, cell: str) -> bool:
        """A number under `Attacks` is how many, and one under `Attack` is the bonus."""
        plural = folded(self.table.headings[at]) in ("attacks", "attacker")
        return self.system == "dnd5e" and plural and cell.isdigit()

    def take_weapons(self, parts: dict[str, int], texts: dict[int, str]) -> None:
        first = parts.get("weapon", min(parts.values()))
        counts = {key: len(self.keys.get(key, [])) for key in ("attacks", "weapons")}
        try:
            lists = arms.add(self.draft, {key: texts[at] for key, at in parts.items()})
        except ValueError as error:
            raise self.refusal(first, error) from None
        for key in lists:
            self.sources[key, counts[key]] = first
            self.sources |= {(key, counts[key], part): at for part, at in parts.items()}
            counts[key] += 1

    def put(self, at: int, value: Any, key: str, inner: str = "") -> None:
        before = self.keys.get(key)
        if before is not None and (not inner or not isinstance(before, dict) or inner in before):
            other = self.table.label(self.sources.get((key, inner), self.sources.get((key,), at)))
            if before != value:
                raise ValueError(f"says the same thing as {other}; keep one of the two")
        elif inner:
            self.keys.setdefault(key, {})[inner] = value
            self.sources[key, inner] = at
        else:
            self.keys[key] = value
        self.sources.setdefault((key,), at)

    def take(self, meaning: str, cell: str, at: int) -> None:
        text = values.plain(cell)
        key, _, inner = meaning.partition(".")
        truth = TICKS.get(text.lower(), as_truth(text)) if key in TRUTHS else None
        if key == "system":
            return
        if key == "player":
            self.player = truth is not False and text != "0"
            if not isinstance(truth, bool) and text not in ("0", "1"):
                self.draft.left_over.append(f"{values.plain(self.table.headings[at])}: {text}")
        elif key == "notes":
            self.put(at, str(cell), key)
        elif key in ("name", "use"):
            if counted := COUNTED.fullmatch(text):
                text = counted["before"] or counted["after"]
                self.put(at, int(counted["last"] or counted["first"]), "count")
            self.put(at, text, key)
        elif isinstance(truth, bool):
            self.put(at, truth, key)
        elif key == "spells":
            self.take_spells(values.listed(cell), at)
        elif key in LISTS:
            self.put(at, values.listed(cell), key)
        elif key == "improvements" and not inner:
            for item in values.listed(cell):
                self.take_improvement(item, at)
        elif not (self.system == "dnd5e" and self.take_fifth(key, inner, text, at)):
            text = (
                re.sub(r" ?stk?\.?$", "", text.lower()).strip("x\u00d7 ")
                if key == "count"
                else text
            )
            self.put(at, values.number(text), key, inner)

    def take_improvement(self, item: str, at: int) -> None:
        """`melee 2`, `Närstrid +1`, or the word alone for one."""
        name = item.rstrip("0123456789")
        if not (kind := folded(name.rstrip(" +:x"))):
            raise ValueError(f"expected improvements such as 'melee 2', not {shorten(item)!r}")
        kind = nordic_words.english(kind, ("melee", "accuracy", "defence", "endurance"))
        self.put(at, values.number(item[len(name) :] or "1"), "improvements", kind)

    def take_fifth(self, key: str, inner: str, text: str, at: int) -> bool:
        """The forms that character sheets have. False if it is none of them."""
        from holmgang.files.dnd5e.keys.printed import as_bonus_line
        from holmgang.files.dnd5e.statblock import lines

        if key == "abilities":
            if text.startswith("+") and text[1:].isdigit():
                raise ValueError(f"{shorten(text)} is a modifier; give the score")
            self.put(at, values.number(re.sub(r" ?\([-+]? ?\d+\)$", "", text)), key, inner)
        elif key == "class" and re.search(r"\D/|/ ?\D", text):
            self.take_classes(text, at)
        elif key == "class" and (both := re.fullmatch(r"([^()]+?) ?\(([^\d()]+)\)(.*)", text)):
            self.take("class", both[1] + both[3], at)
            self.put(at, both[2], "subclass")
        elif key == "class" and (both := re.fullmatch(r"(\D+?) ?\(?(\d{1,2})\)?", text)):
            self.put(at, re.sub(r"(?i),? (?:level|lvl|nivå)$", "", both[1]), "class")
            self.put(at, int(both[2]), "level")
        elif key == "hp" and (both := re.fullmatch(r"(\d{1,6}) ?/ ?(\d{1,6})", text)):
            self.put(at, int(both[1]), "current_hp")
            self.put(at, int(both[2]), "hp")
        elif key == "shield" and text in ("2", "+2"):
            self.put(at, True, key)
            self.draft.warnings.append(
                f"a shield of {text} is taken for a plain one, with no magic"
            )
        elif key == "shield" and text in ("0", "1"):
            self.put(at, text == "1", key)
        elif key == "initiative" and text.isdecimal() and int(text[:9]) > HIGHEST_INITIATIVE:
            self.draft.left_over.append(f"Initiative: {text}")
            cause = f"an initiative of {text} is taken for a roll, and kept in the notes"
            self.draft.warnings.append(f"{cause}; write +{text}, as text, if it is the bonus")
        elif key == "cr":
            self.put(at, values.number(text.partition(" (")[0].replace("\u2044", "/")), key)
        elif key == "saves" and inner:
            self.put(at, values.number(text), key, inner.removesuffix("_save"))
        elif key in ("saves", "skills") and not inner:
            for name, bonus in as_bonus_line(text.replace(";", ",")).items():
                self.put(at, bonus and values.number(bonus), key, folded(name))
        elif key == "senses" and not inner:
            unread: list[str] = []
            for name, feet in lines.senses(text, unread).items():
                self.put(at, feet, key, name)
            if unread:
                self.keys.setdefault("ignored", []).extend(unread)
        else:
            return False
        return True

    def take_spells(self, names: list[str], at: int) -> None:
        """Most parties have some from other books, and one of those should not cost a character."""
        from holmgang.files.dnd5e.statblock.spellcasting import known_spell

        proper = {name: spell[0] for name in names if (spell := known_spell(name))}
        known = [name if folded(name) == folded(ours) else ours for name, ours in proper.items()]
        if known:
            self.put(at, known, "spells")
        if others := [name for name in names if name not in proper]:
            self.keys.setdefault("ignored", []).extend(others)
            cause = f"no spell is known by the name of {shorten(', '.join(others))!r}"
            self.draft.warnings.append(cause + "; it has its class's usual ones" * (not known))

    def take_classes(self, text: str, at: int) -> None:
        """`Fighter 3/Rogue 2`"""
        parts = [re.fullmatch(r"(\D+?) ?(\d{1,2})", part.strip()) for part in text.split("/")]
        levels = {part[1]: int(part[2]) for part in parts if part}
        if len(levels) < len(parts):
            raise ValueError("expected one class, or several with levels: 'Fighter 3/Rogue 2'")
        highest, level = max(levels, key=levels.__getitem__), sum(levels.values())
        self.take("class", f"{highest} {level}", at)
        self.draft.left_over.append(f"Class: {text}")
        self.draft.warnings.append(f"only one class is run, so it is a {highest} of level {level}")

    def settle_defence(self) -> None:
        """Sheets give the whole defence, from 10 up. A smaller number counts improvements."""
        whole = self.keys.get("improvements", {}).get("defence")
        parts = [self.keys.get(key, 0) for key in ("armour", "shield")]
        if not all(isinstance(part, int) for part in (whole, *parts)) or whole < UNARMOURED:
            return
        rest = whole - UNARMOURED - sum(parts)
        if rest < 0:
            cause = f"{whole} is less than 10 with its armour and shield, {whole - rest}"
            raise self.refusal(self.sources["improvements", "defence"], cause)
        del self.keys["improvements"]["defence"]
        if rest and "armour" in self.keys:
            self.keys["improvements"]["defence"] = rest
        elif rest:
            self.keys["armour"] = rest
        if not self.keys["improvements"]:
            del self.keys["improvements"]

    def settle_name(self) -> None:
        """A name with no numbers is one from the library or the bestiary."""
        keys, fifth = self.keys, self.system == "dnd5e"
        self.draft.player = "class" in keys if self.player is None else self.player
        if not keys.keys() & {"name", "use", "class"}:
            raise InputError("has no name; give it one in a column headed Name")
        if "use" in keys and "name" in keys:
            keys["use"] = self.known(keys["use"]) or keys["use"]
            return
        key = "use" if "use" in keys else "name"
        if "class" in keys:
            self.rename(key, "name")
            return
        name, own = keys[key], keys.keys() - OF_THE_MOMENT - {"use"}
        is_armed = bool(own & {"attacks", "weapons"})
        known = self.known(name) if not own or (fifth and not is_armed) else None
        if known and not (own and self.draft.player):
            self.rename(key, "name")
            keys["use"], self.sources["use",] = known, self.sources["name",]
            if not re.search(r"\d$", name):
                del keys["name"]
            if own - {"cr", "size", "type"}:
                self.draft.warnings.append(
                    f"is taken to be the {known} that is known, with this row's numbers"
                )
        elif fifth and not own:
            raise self.refusal(self.sources[key,], monsters.no_such_monster(name))
        else:
            self.rename(key, "name")
            if fifth and not is_armed:
                self.draft.warnings.append("has no class, weapon or attack, so it fights unarmed")
            elif not own:
                self.draft.warnings.append("has only a name, so it has the usual numbers")

    def rename(self, old: str, new: str) -> None:
        if old in self.keys:
            others = dict(self.keys)
            self.keys.clear()
            self.keys |= {new: others.pop(old)} | others
            self.sources[new,] = self.sources[old,]

    def known(self, name: str) -> str | None:
        return known_as(name, self.system)


def known_as(name: str, system: str) -> str | None:
    """`Goblins` and `Goblin 2` are goblins too."""
    bare = name.rstrip("0123456789 #")
    singulars = (bare.removesuffix("s"), bare.removesuffix("es"), re.sub("ves$", "f", bare))
    for each in dict.fromkeys((name, bare, *singulars, re.sub("ies$", "y", bare))):
        if library.has(system, each):
            return each
        if system == "dnd5e" and (monster := monsters.called(each)):
            return monster[1]
    return None
