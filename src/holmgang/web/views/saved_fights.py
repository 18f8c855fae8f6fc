"""A saved fight as the first page lists it."""

import re
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, Field

from holmgang.report.translation import error_text
from holmgang.table import SaveError
from holmgang.web.services import encounters
from holmgang.web.services.saves import summary_of


class SavedFight(BaseModel):
    id: str
    name: str
    played: datetime
    system: str = ""
    round: int = 0
    over: bool = False
    winner: str | None = None
    # Each side's fighters with their counts, but for those who have been removed.
    sides: list[list[str]] = []
    problem: Annotated[str | None, Field(description="Why it cannot be opened.")] = None


def summary(id: str, path: Path, lang: str) -> SavedFight:
    played = datetime.fromtimestamp(path.stat().st_mtime, UTC)
    try:
        now = summary_of(path)
    except SaveError as error:
        cause = error_text(error.problems[0].cause, lang)
        return SavedFight(id=id, name=path.name, played=played, problem=cause)
    sides: dict[str, list[str]] = {}
    for fighter in now.view["fighters"]:
        if fighter["fate"] != "removed":
            sides.setdefault(fighter["side"], []).append(fighter["name"])
    standing = {key: now.view[key] for key in ("round", "over", "winner")}
    return SavedFight(
        id=id,
        name=now.name,
        played=played,
        system=now.system,
        sides=[gathered(names) for names in sides.values()],
        **standing,
    )


def gathered(names: list[str]) -> list[str]:
    """Goblin 1 and Goblin 2 are two goblins."""
    kinds: dict[str, list[str]] = {}
    for name in names:
        kinds.setdefault(re.sub(r" \d+$", "", name), []).append(name)
    return [
        encounters.counted({"name": kind, "count": len(own)}) if own[1:] else own[0]
        for kind, own in kinds.items()
    ]
