"""The `roll` command."""

from __future__ import annotations

from holmgang.analysis.exact.dice import dice_odds, roll
from holmgang.cli import language, output


def run(
    words: list[str],
    odds: bool = False,
    at_least: int | None = None,
    seed: int | None = None,
    json: bool = False,
) -> None:
    if odds or at_least is not None:
        show_odds(" ".join(words), at_least, json)
        return
    rolled = roll(" ".join(words), seed=seed)
    if json:
        output.print_json(rolled.to_dict())
    else:
        print(rolled.working)


def show_odds(expression: str, at_least: int | None, json: bool) -> None:
    odds = dice_odds(expression)
    if json:
        asked = {} if at_least is None else {"at_least": odds.at_least(at_least)}
        output.print_json(odds.to_dict() | asked)
    else:
        from holmgang.report import odds_tables

        output.show(odds_tables.dice(odds, at_least, language.wording("report")))
