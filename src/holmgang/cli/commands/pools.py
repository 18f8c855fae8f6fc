"""The `pools` command."""

from __future__ import annotations

from holmgang.analysis.games.pentagram import contest, read_pool
from holmgang.cli import language, output
from holmgang.report import odds_tables


def run(
    attack: str, defence: str, *, ties_to_attacker: bool, edge_by_margin: bool, json: bool
) -> None:
    result = contest(read_pool(attack), read_pool(defence), ties_to_attacker, edge_by_margin)
    if json:
        output.print_json(result.to_dict())
    else:
        output.show(odds_tables.contest(result, language.wording("report")))
