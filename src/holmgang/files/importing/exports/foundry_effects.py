"""Foundry's active effects. Those on armour class and ability scores are applied."""

from __future__ import annotations

from collections import defaultdict

from holmgang.files.reading.untyped_json import UntypedJson

ADD, UPGRADE, OVERRIDE = ("2", "add"), ("4", "upgrade"), ("5", "override")


class Effects:
    """Those that change the actor itself, and not its victims."""

    def __init__(self, entry: UntypedJson, items: list[UntypedJson]) -> None:
        effects = entry["effects"].each()
        # Older versions copy an item's effects to the actor.
        copied = {effect.get("origin").text().rpartition(".")[2] for effect in effects} - {""}
        for item in items:
            if is_in_use(item) and item["_id"].text() not in copied:
                effects += [each for each in item["effects"].each() if each["transfer"].flag()]
        self.changes: dict[str, list[UntypedJson]] = defaultdict(list)
        self.waiting: dict[str, list[str]] = defaultdict(list)
        for effect in effects:
            changes = effect["changes"] or effect.get("system", "changes")
            for change in [] if effect["disabled"].flag() else changes.each():
                key = change["key"].word().removeprefix("system.").removeprefix("data.")
                self.changes[key].append(change)
                self.waiting[key].append(effect.first("name", "label").text())

    def of(self, key: str) -> list[UntypedJson]:
        """They count as applied from now on."""
        self.waiting.pop(key, None)
        return self.changes.get(key, [])

    def score(self, key: str, score: int) -> int:
        changes = self.changes.get(key, [])
        modes = [change.first("mode", "type").word() for change in changes]
        if not all(c["value"].is_number for c in changes) or set(modes) - {
            *ADD,
            *UPGRADE,
            *OVERRIDE,
        }:
            return score
        for mode, change in zip(modes, self.of(key), strict=True):
            number = change["value"].whole()
            score = (
                score + number
                if mode in ADD
                else number
                if mode in OVERRIDE
                else max(score, number)
            )
        return score

    def not_applied(self) -> list[str]:
        return list(dict.fromkeys(name for names in self.waiting.values() for name in names))


def is_in_use(item: UntypedJson) -> bool:
    data = item.first("system", "data")
    attunement = data["attunement"].word()
    unattuned = attunement == "1" or (attunement == "required" and not data["attuned"].flag())
    return data["equipped"].flag(True) and not unattuned
