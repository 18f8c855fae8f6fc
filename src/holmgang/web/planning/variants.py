"""What the builder can vary, and its encounter with one value changed."""

from __future__ import annotations

from holmgang.analysis.planning import variant_runs
from holmgang.analysis.planning.balance import targets_of
from holmgang.analysis.planning.measures import RISKS, has_deaths, side_called
from holmgang.core.errors import InputError
from holmgang.files import loading
from holmgang.files.encounter import Day, Encounter, encounters_of, source_of
from holmgang.files.reading.document import parse
from holmgang.files.storage import writing
from holmgang.files.varying.kinds import Value
from holmgang.files.varying.listing import variables
from holmgang.files.varying.variants import shown, variant
from holmgang.report.planning.labels import label, value_text, wording_for
from holmgang.web.planning.schemas import VariableOption, VariableOptions, Viewpoint
from holmgang.web.services import encounters


def plan_of(text: str, name: str, number: int | None) -> Encounter | Day:
    """Read as text, so `file:` is not followed."""
    document = parse(text, name)
    if number is not None:
        document = encounters.one_of_day(document, number)
    return loading.read(document, name.rpartition(".")[0] or name)


def risks_in(plan: Encounter | Day) -> tuple[str, ...]:
    return RISKS if has_deaths(plan) else ("down",)


def viewpoints(plan: Encounter) -> list[Viewpoint]:
    """The most numerous of all is the usual foe of every side but its own."""
    [(most, _)] = variant_runs.asked_for(plan, None, -1)
    return [
        Viewpoint(
            name=name,
            usual=variant_runs.most_numerous_foe(plan, n) if n == most.slots[0].side else most.name,
        )
        for n, name in enumerate(plan.sides)
    ]


def choices(plan: Encounter | Day, lang: str) -> str:
    """`Choices`, as JSON."""
    words, usual = wording_for(lang), targets_of(plan, {})
    listed = [
        VariableOption(
            name=each.name,
            label=label(each, words),
            owner=each.owner,
            current=value_text(each.current, words),
            # As they would be typed, so with no decimal commas.
            values=", ".join(map(shown, each.values)),
            is_number=each.step is not None,
            common=each.common,
        )
        for each in variables(plan)
    ]
    own, sides = side_called(plan, None), encounters_of(plan)[0].sides
    return VariableOptions(
        choices=listed,
        usual=variant_runs.most_numerous_foe(plan, own),
        wanted={what: usual.get(what) for what in ("win", *risks_in(plan))},
        side=sides[own],
        sides=[] if isinstance(plan, Day) else viewpoints(plan),
    ).model_dump_json()


def changed(plan: Encounter | Day, name: str, value: Value) -> str:
    """The text of the very variant that a sweep or a balance plays."""
    made = variant(plan, variant_runs.settings_of(plan, {name: value}))
    if isinstance(made, Day):
        raise InputError("that is a whole day; pick one of its encounters, by `number`")
    return writing.as_yaml(source_of(made))
