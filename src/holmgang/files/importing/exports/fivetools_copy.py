"""5etools' `_copy`: a monster that is another with changes."""

from __future__ import annotations

from holmgang.core.errors import InputError, shorten
from holmgang.core.messages import Message
from holmgang.files.dnd5e.bestiary import monsters, srd_api
from holmgang.files.importing.exports.fivetools_mods import Record, changed
from holmgang.files.importing.exports.source import Source
from holmgang.files.reading.untyped_json import UntypedJson, bare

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


def resolved(
    entry: UntypedJson, source: Source, warnings: list[str], depth: int = 0
) -> UntypedJson:
    copy = entry["_copy"]
    if not copy:
        return entry
    if depth >= LONGEST_CHAIN:
        raise InputError(
            Message(
                "its copying goes in a circle, or through more than {most} others",
                most=LONGEST_CHAIN,
            )
        )
    other = source.named(copy["name"], copy["source"])
    if not other and not monsters.called(copy["name"].text()):
        other = source.named(copy["name"])
    if other and other.value is not entry.value:
        base = resolved(other, source, warnings, depth + 1).by_key()
    else:
        base = from_the_bestiary(copy["name"], warnings)
    kept = set(copy["_preserve"].by_key())
    record = {k: v for k, v in base.items() if k not in NOT_INHERITED or kept & {k, "*"}}
    record |= {key: value for key, value in entry.by_key().items() if key != "copy"}
    for template in [*copy["_templates"].names(), *copy["_trait"].names()]:
        warnings.append(Message("the template {text} is not applied", text=shorten(template)))
    changes = [(key, mod) for key, mods in copy["_mod"].pairs() for mod in mods.each()]
    if len(changes) > MOST_CHANGES:
        raise copy["_mod"].error(Message("may have at most {most} changes", most=MOST_CHANGES))
    for key, mod in changes:
        for part in WORDED if key == "*" else [bare(key)]:
            if not changed(record, part, mod):
                mode = shorten(mod.get("mode").text() or mod.text())
                if key in "_*":
                    warnings.append(Message("the change {mode} is not applied", mode=mode))
                else:
                    warnings.append(
                        Message("the change {mode} to {key} is not applied", mode=mode, key=key)
                    )
                break
    return UntypedJson(record)


def from_the_bestiary(name: UntypedJson, warnings: list[str]) -> Record:
    found = monsters.called(name.text())
    if not found:
        raise name.error(
            Message(
                "it copies {text!r}, which is neither in the file nor in the bestiary",
                text=shorten(name.text()),
            )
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
        "senses": srd_api.senses_line(UntypedJson(lines["senses"])),
        "languages": block.languages,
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
    if suspect := [*errata.get("attacks", ()), *errata.get("actions", ())]:
        warnings.append(
            Message(
                "check {names} against the book: the data has a mistake there",
                names=", ".join(suspect),
            )
        )
    return record
