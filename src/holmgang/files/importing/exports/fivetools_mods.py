"""The changes that a 5etools copy makes to what it copies."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from holmgang.core.errors import InputError
from holmgang.core.messages import Message
from holmgang.files.importing.exports.drafting import MOST_LETTERS
from holmgang.files.importing.exports.fivetools_text import words_of
from holmgang.files.reading.untyped_json import UntypedJson, bare

Record = dict[str, Any]
PLACEHOLDER = re.compile(r"<\$(title_)?(short_)?name\$>")


def changed(record: Record, key: str, mod: UntypedJson) -> bool:
    """False for a kind of change that is not known, or that finds nothing to change."""
    if not mod.is_keys:
        if mod.word() == "remove":
            record[key] = None
        return mod.word() == "remove"
    mode, old = bare(mod["mode"].word()), UntypedJson(record.get(key), key)
    if mode == "replacetxt":
        rewording = rewording_of(mod)
        if rewording and old:
            record[key] = rewording.of(old)
        return rewording is not None
    if mode == "addsenses":
        more = [f"{s['type'].text()} {s['range'].whole()} ft." for s in mod["senses"].each()]
        record["senses"] = [*UntypedJson(record.get("senses"), "senses").names(), *more]
        return True
    if mode in ("addspells", "removespells", "replacespells"):
        return changed_spells(record, mode, mod)
    items = changed_list(mode, [item.value for item in old.each()], mod, UntypedJson(record))
    if items is not None:
        record[key] = items
    return items is not None


def changed_spells(record: Record, mode: str, mod: UntypedJson) -> bool:
    """A monster from the bestiary has its spells as text, which is not changed."""
    casting, *others = UntypedJson(record.get("spellcasting"), "spellcasting").each() or [
        UntypedJson(None)
    ]
    if not casting:
        return False

    def merged(old: UntypedJson, change: UntypedJson) -> Any:
        if change.is_keys:
            own = {key: value.value for key, value in old.pairs()}
            return own | {k: merged(old[k], part) for k, part in change.pairs() if k != "mode"}
        if not change.is_list:
            return change.value
        if old.is_keys:
            return {**old.by_key(), "spells": merged(old["spells"], change)}
        if mode == "addspells":
            return [spell.value for spell in (*old.each(), *change.each())]
        swaps = {name_of(c.get("replace") or c): c.get("with").each() for c in change.each()}
        if sum(map(len, swaps.values())) * len(old.each()) > MOST_LETTERS:
            raise change.error("has too many spells")
        return [new.value for spell in old.each() for new in swaps.get(name_of(spell), [spell])]

    record["spellcasting"] = [merged(casting, mod), *(other.value for other in others)]
    return True


def changed_list(
    mode: str, old: list[Any], mod: UntypedJson, monster: UntypedJson
) -> list[Any] | None:
    name = monster["name"].text()[:200]
    short = name.split()[0] if name and monster["isNamedCreature"].flag() else f"the {name.lower()}"

    def named(found: re.Match[str]) -> str:
        words = short if found[2] else name
        return words[:1].upper() + words[1:] if found[1] else words

    filling = Rewording(lambda text: PLACEHOLDER.sub(named, text))
    new = [filling.of(item) for item in mod["items"].each()]
    names = [name_of(UntypedJson(item)) for item in old]
    if mode in ("appendarr", "prependarr", "insertarr"):
        place = {"appendarr": len(old), "prependarr": 0}.get(mode, mod["index"].whole(len(old)))
        return [*old[:place], *new, *old[place:]]
    if mode == "appendifnotexistsarr":
        there = set(names)
        return old + [item for item in new if name_of(UntypedJson(item)) not in there]
    if mode in ("replacearr", "replaceorappendarr"):
        target = mod["replace"]
        wanted = "" if target.is_keys else name_of(target)
        place = names.index(wanted) if wanted and wanted in names else target.get("index").whole(-1)
        if 0 <= place < len(old):
            return [*old[:place], *new, *old[place + 1 :]]
        return old + new if mode == "replaceorappendarr" else None
    if mode == "removearr":
        gone = set(map(name_of, mod.first("names", "items").each()))
        kept = [item for item, called in zip(old, names, strict=True) if called not in gone]
        return kept if len(kept) < len(old) else None
    return None


def name_of(item: UntypedJson) -> str:
    """Without any limit, which the bestiary words in its own way."""
    name = item.get("name") or item
    return words_of(name).partition("(")[0].strip().lower() if isinstance(name.value, str) else ""


@dataclass
class Rewording:
    """Changes every text in some entries."""

    change: Callable[[str], str]
    names_too: bool = True
    letters: int = 0

    def of(self, value: UntypedJson) -> Any:
        items = value.each()
        if value.is_list:
            return [self.of(item) for item in items]
        if value.is_keys:
            fixed = ("type",) if self.names_too else ("type", "name")
            return {key: v.value if key in fixed else self.of(v) for key, v in value.pairs()}
        if not isinstance(value.value, str):
            return value.value
        text = self.change(value.value[: MOST_LETTERS + 1])
        self.letters += len(text)
        if max(self.letters, len(value.value)) > MOST_LETTERS:
            raise InputError(
                Message("a stat block may have at most {most:,} characters", most=MOST_LETTERS)
            )
        return text


def rewording_of(mod: UntypedJson) -> Rewording | None:
    """Only patterns that repeat nothing are run, since one that does could take for ever."""
    pattern, new = (
        v.value if isinstance(v.value, str) else v.text() for v in (mod["replace"], mod["with"])
    )
    signs = re.sub(r"\\.", "", pattern)
    if (
        not 0 < len(pattern) <= 200
        or len(new) > 200
        or re.search(r"[*+{]|\[\[|--|&&|\|\||~~", signs)
    ):
        return None
    if signs.count("|") + signs.count("?") > 6:
        return None
    try:
        compiled = re.compile(pattern, re.I if "i" in mod["flags"].word() else 0)
    except re.error:
        return None

    def replacement(found: re.Match[str]) -> str:
        groups = dict(enumerate(found.groups(""), 1))
        return re.sub(r"\$(\d)", lambda number: groups.get(int(number[1]), ""), new)

    def change(text: str) -> str:
        # What stands in a tag, such as a spell's name, is left alone.
        if mod["tagInsensitive"].flag():
            return compiled.sub(replacement, text)
        pieces = re.split(r"(\{@[^{}]*\})", text)
        return "".join(p if p.startswith("{@") else compiled.sub(replacement, p) for p in pieces)

    return Rewording(change, "name" in mod["props"].names())
