"""The data has a record for each form of a vampire or a were-creature. The book has one block."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace

from holmgang.files.dnd5e.statblock import Feature, StatBlock
from holmgang.files.dnd5e.statblock.text import title_of

Forms = dict[str, StatBlock]


def as_one(block: StatBlock, siblings: Sequence[StatBlock]) -> StatBlock:
    """It keeps the name of `block`, which says what form it starts in."""
    forms = {sibling.name.split()[-2].lower(): sibling for sibling in siblings}
    true = forms.get("human") or forms[block.name.partition(",")[0].lower()]
    whole = replace(
        true,
        name=block.name,
        traits=features(forms, lambda form: form.traits),
        actions=features(forms, lambda form: form.actions),
    )
    if "human" not in forms:
        # The vampire's own text gives the speeds of its other forms.
        return whole
    classes = [f"{form.armour} in {name} form" for name, form in forms.items()]
    speeds = [f" ({f.speed} in {name} form)" for name, f in forms.items() if f.speed != true.speed]
    senses = [
        f"{sense} ({name} form only)"
        for name, form in forms.items()
        for sense in form.senses.split(", ")
        if sense not in true.senses
    ]
    return replace(
        whole,
        armour=", ".join(classes),
        speed=true.speed + "".join(speeds),
        senses=", ".join([*senses, true.senses]),
    )


def features(forms: Forms, part: Callable[[StatBlock], Sequence[Feature]]) -> list[Feature]:
    found: dict[str, Feature] = {}
    owners: dict[str, list[str]] = {}
    for name, form in sorted(forms.items(), key=lambda pair: -len(part(pair[1]))):
        for feature in part(form):
            found.setdefault(feature.name, feature)
            owners.setdefault(feature.name, []).append(name)
    return [
        feature
        if len(owners[name]) == len(forms) or title_of(feature).only_in_forms
        else replace(feature, name=f"{name} ({' or '.join(owners[name])} form only)")
        for name, feature in found.items()
    ]
