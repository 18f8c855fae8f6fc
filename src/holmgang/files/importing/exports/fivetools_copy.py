"""5etools' `_copy`: a monster that is another with changes."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from holmgang.core.errors import InputError, shorten
from holmgang.files import bits, monsters
from holmgang.files.importing.exports.drafting import MOST_LETTERS
from holmgang.files.importing.exports.fivetools_text import words_of
from holmgang.files.importing.exports.source import Source, key_in
from holmgang.files.loose import Loose, bare

Record = dict[str, Any]
LONGEST_CHAIN = 10
MOST_CHANGES = 100
PARTS = {
    "trait": "traits",
    "action": "actions",
    "bonus": "bonus_actions",
    "reaction": "reactions",
    "legendary": "legendary_actions",
}
WORDED = (*PARTS, "mythic", "variant", "spellcasting", "legendaryheader")
# 5etools does not hand these down unless `_preserve` asks for them.
NOT_INHERITED = ("legendarygroup", "variant", "versions", "fluff")
PLACEHOLDER = re.compile(r"<\$(title_)?(short_)?name\$>")


def resolved(entry: Loose, source: Source, warnings: list[str], depth: int = 0) -> Loose:
    copy = entry["_copy"]
    if not copy:
        return entry
    if depth >= LONGEST_CHAIN:
        raise InputError(f"it copies itself, or through more than {LONGEST_CHAIN} others")
    kin = [other for other in source.named(copy["name"]) if other.value is not entry.value]
    same = [other for other in kin if key_in(other.get("source")) == key_in(copy["source"])]
    if same or (kin and not monsters.called(copy["name"].text())):
        base = resolved((same or kin)[0], source, warnings, depth + 1).by_key()
    else:
        base = from_the_bestiary(copy["name"], warnings)
    kept = set(copy["_preserve"].by_key())
    record = {k: v for k, v in base.items() if k not in NOT_INHERITED or kept & {k, "*"}}
    record |= {key: value for key, value in entry.by_key().items() if key != "copy"}
    for template in [*copy["_templates"].names(), *copy["_trait"].names()]:
        warnings.append(f"the template {shorten(template)} is not applied")
    changes = [(key, mod) for key, mods in copy["_mod"].pairs() for mod in mods.each()]
    if len(changes) > MOST_CHANGES:
        raise copy["_mod"].error(f"may have at most {MOST_CHANGES} changes")
    for key, mod in changes:
        for part in WORDED if key == "*" else [bare(key)]:
            if not changed(record, part, mod):
                mode = shorten(mod.get("mode").text() or mod.text())
                warnings.append(
                    f"the change {mode}{f' to {key}' * (key not in '_*')} is not applied"
                )
                break
    return Loose(record)


def from_the_bestiary(name: Loose, warnings: list[str]) -> Record:
    found = monsters.called(name.text())
    if not found:
        raise name.error(
            f"it copies {shorten(name.text())!r}, which is neither in the file nor in the bestiary"
        )
    block, errata = monsters.block_for(found[0]), monsters.ERRATA.get(found[0], {})
    right = monsters.entry_for(found[0]) if errata else {}
    lines = {
        "ac": [{"special": block.armour}],
        "speed": block.speed,
        "skills": block.skills,
        "senses": block.senses,
        "immunities": block.immunities,
        "condition_immunities": block.condition_immunities,
    } | {key: right[key] for key in errata}
    record: Record = {
        **block.abilities,
        "size": block.size,
        "type": block.type,
        "alignment": block.alignment,
        "cr": block.cr,
        "ac": lines["ac"],
        "hp": {
            "average": lines.get("hp", block.hp),
            "formula": lines.get("hit_dice", block.hit_dice),
        },
        "speed": lines["speed"],
        "save": block.saves,
        "skill": lines["skills"],
        "senses": bits.senses_line(Loose(lines["senses"])),
        "resist": block.resistances,
        "immune": lines["immunities"],
        "vulnerable": block.vulnerabilities,
        "conditionimmune": lines["condition_immunities"],
    }
    for key, part in PARTS.items():
        record[key] = [
            {"name": f"{f.name} ({f.usage})" if f.usage else f.name, "entries": [f.text]}
            for f in getattr(block, part)
        ]
    if doubted := [*errata.get("attacks", ()), *errata.get("actions", ())]:
        warnings.append(
            f"check {', '.join(doubted)} against the book: the data has a mistake there"
        )
    return record


def changed(record: Record, key: str, mod: Loose) -> bool:
    """False for a kind of change that is not known, or that finds nothing to change."""
    if not mod.is_keys:
        if mod.word() == "remove":
            record[key] = None
        return mod.word() == "remove"
    mode, old = bare(mod["mode"].word()), Loose(record.get(key), key)
    if mode == "replacetxt":
        rewording = rewording_of(mod)
        if rewording and old:
            record[key] = rewording.of(old)
        return rewording is not None
    if mode == "addsenses":
        more = [f"{s['type'].text()} {s['range'].whole()} ft." for s in mod["senses"].each()]
        record["senses"] = [*Loose(record.get("senses"), "senses").names(), *more]
        return True
    items = changed_list(mode, [item.value for item in old.each()], mod, Loose(record))
    if items is not None:
        record[key] = items
    return items is not None


def changed_list(mode: str, old: list[Any], mod: Loose, monster: Loose) -> list[Any] | None:
    name = monster["name"].text()[:200]
    short = name.split()[0] if name and monster["isNamedCreature"].flag() else f"the {name.lower()}"

    def named(found: re.Match[str]) -> str:
        words = short if found[2] else name
        return words[:1].upper() + words[1:] if found[1] else words

    filling = Rewording(lambda text: PLACEHOLDER.sub(named, text))
    new = [filling.of(item) for item in mod["items"].each()]
    names = [name_of(Loose(item)) for item in old]
    if mode in ("appendarr", "prependarr", "insertarr"):
        place = {"appendarr": len(old), "prependarr": 0}.get(mode, mod["index"].whole(len(old)))
        return [*old[:place], *new, *old[place:]]
    if mode == "appendifnotexistsarr":
        there = set(names)
        return old + [item for item in new if name_of(Loose(item)) not in there]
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


def name_of(item: Loose) -> str:
    """Without any limit, which the bestiary words in its own way."""
    name = item.get("name") or item
    return words_of(name).partition("(")[0].strip().lower() if isinstance(name.value, str) else ""


@dataclass
class Rewording:
    """Changes every text in some entries."""

    change: Callable[[str], str]
    names_too: bool = True
    letters: int = 0

    def of(self, value: Loose) -> Any:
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
            raise InputError(f"a stat block may have at most {MOST_LETTERS:,} characters")
        return text


def rewording_of(mod: Loose) -> Rewording | None:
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
