"""What the players know the fighters as. A Goblin 3 among two goblins would tell of a third."""

from __future__ import annotations

from collections import Counter
from typing import Any

from holmgang.files.entries import numbered, unused
from holmgang.table.recorder import Recorder


def names_for_players(recorder: Recorder) -> list[str]:
    """By index: the name that each would have been given, had the secret ones never come."""
    members: list[dict[str, Any]] = recorder.setup["fighters"]
    names = [member["name"] for member in members]
    secret = set(recorder.position["secret"])
    if not secret:
        return names
    at_start = len(recorder.history.read(0)["cast"]["fighters"])
    kinds = {who: m["stat_block"]["name"] for who, m in enumerate(members) if who not in secret}

    def arrival(who: int) -> tuple[str, int]:
        """It is the same for those of a kind who came together."""
        master = members[who].get("master", who)
        return kinds[who], members[master]["group"] if master >= at_start else -1

    first = [who for who in kinds if who < at_start and "master" not in members[who]]
    given = dict(zip(first, numbered([kinds[who] for who in first], " "), strict=True))
    later = [who for who in kinds if who not in given]
    together = Counter(map(arrival, later))
    for who in later:
        has_kin = "master" not in members[who] and any(kinds[n] == kinds[who] for n in given)
        is_numbered = has_kin or together[arrival(who)] > 1
        given[who] = unused(kinds[who], " ", list(given.values()), int(is_numbered))
    return [given.get(who, name) for who, name in enumerate(names)]
