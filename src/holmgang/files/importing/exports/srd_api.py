"""The 5e-bits database and its API."""

from __future__ import annotations

from dataclasses import replace

from holmgang.core.errors import InputError
from holmgang.core.messages import Message
from holmgang.files.dnd5e import srd, statblock
from holmgang.files.dnd5e.bestiary import merged_forms, monsters
from holmgang.files.dnd5e.bestiary.srd_api import block_of
from holmgang.files.dnd5e.statblock import StatBlock
from holmgang.files.importing.exports.drafting import drafted
from holmgang.files.importing.exports.source import Source
from holmgang.files.importing.found import Draft
from holmgang.files.reading.untyped_json import UntypedJson

MOST_FORMS = 8


def fits(entry: UntypedJson) -> bool:
    own = entry.has("hit_points", "armor_class", "challenge_rating", "special_abilities")
    return own >= 2 and entry.has("strength", "dexterity", "constitution") >= 2


def read(entry: UntypedJson, source: Source) -> Draft:
    block = block_of(entry)
    draft = drafted(block, entry["desc"].names())
    if mended := as_in_the_book(block):
        return replace(mended, left_over=draft.left_over)
    if not entry["forms"]:
        return draft
    if whole := with_its_forms(block, entry, source):
        return drafted(whole, entry["desc"].names())
    draft.warnings.append(
        "its other forms are not all in the file, so their own numbers are lacking"
    )
    return draft


def as_in_the_book(block: StatBlock) -> Draft | None:
    """A record with the database's known mistakes, and no other change, gets our corrections."""
    index, name = monsters.known().get(monsters.key_of(block.name), ("", ""))
    if not index or srd.names("monsters")[index] != name:
        return None
    theirs, book = block_of(srd.record("monsters", index)), monsters.block_for(index)
    if theirs == book and index not in monsters.ERRATA:
        return None
    entry = statblock.read(replace(block, name=name)).entry
    if entry != statblock.read(theirs).entry:
        return None
    right, draft = monsters.entry_for(index), drafted(book)
    draft.keys = {key: right[key] for key in monsters.ERRATA.get(index, ())}
    wrong = (
        list(draft.keys)
        if name.endswith(" Form")
        else [k for k in right if right[k] != entry.get(k)]
    )
    if wrong:
        draft.warnings.append(
            Message(
                "the database differs from the book; corrected: {names}", names=", ".join(wrong)
            )
        )
    return draft


def with_its_forms(block: StatBlock, entry: UntypedJson, source: Source) -> StatBlock | None:
    """The database has a record for each form, and the reader takes one block for them all."""
    kin = [source.named(form["name"]) for form in entry["forms"].each()[: MOST_FORMS + 1]]
    if not all(kin) or len(kin) > MOST_FORMS:
        return None
    try:
        forms = sorted(
            [block, *(block_of(found) for found in kin if found)], key=lambda form: form.name
        )
    except InputError:
        return None
    words = [form.name.lower().split() for form in forms]
    if any(len(name) < 3 or name[-1] != "form" for name in words):
        return None
    if not {"human", block.name.partition(",")[0].lower()} & {name[-2] for name in words}:
        return None
    return merged_forms.as_one(block, forms)
