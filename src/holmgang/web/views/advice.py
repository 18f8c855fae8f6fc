"""Advice, with each option worded as its button is."""

from __future__ import annotations

from holmgang.table import Advice, AdvisedOption, Choice, LiveFight
from holmgang.table.live import recorder_of
from holmgang.web.games.registry import labels_of
from holmgang.web.schemas.detail_schemas import ShownAdvice, ShownAdvisedOption
from holmgang.web.views.ground import ground_of


def advice_of(fight: LiveFight, advice: Advice, lang: str) -> ShownAdvice:
    labels, asked = labels_of(fight, lang), fight.question
    is_aiming = asked is not None and asked.why in recorder_of(fight).screen.aiming_choices
    ground = ground_of(fight, lang) if is_aiming else None
    aims = {aim.label: aim for aim in ground.aims} if ground else {}

    def text(choice: Choice) -> str:
        # Options with the same words have a number after them in their label.
        number = choice.label.removeprefix(f"{choice.verb} {choice.name}".strip())
        return labels.option(choice) + number

    def shown(advised: AdvisedOption) -> ShownAdvisedOption:
        option, then, aim = advised.option, advised.then, aims.get(advised.option.label)
        square = aim.square if aim else (then and then.square) or option.square
        return ShownAdvisedOption(
            option=option.label,
            text=text(option),
            then=then.label if then else None,
            then_text=text(then) if then else None,
            square=None if option.fighter else square,
            caught=aim.caught if aim else [],
            chance=advised.chance,
            interval=advised.interval,
            by_tactics=advised.by_tactics,
            near_best=advised.near_best,
        )

    return ShownAdvice(
        version=fight.version,
        fighter=advice.fighter,
        side=advice.side,
        options=[shown(option) for option in advice.options],
        fights=advice.fights,
        left_out=list(advice.left_out),
    )
