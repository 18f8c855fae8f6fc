"""Scripted fights for the tests of rules."""

import json

import holmgang
from holmgang.core.script import Script
from holmgang.files.encounter import new_fight
from holmgang.report.narration.registry import narrator_for


def encounter(system, *sides, **keys):
    """Each side is a fighter, a list of fighters, or a dict with `fighters`. Tactics are plain.

    The edges are far off, so that they cut no move short.
    """
    entries = []
    for letter, side in zip("ABCDEFGH", sides, strict=False):
        if "fighters" not in side:
            side = {"fighters": side if isinstance(side, list) else [side]}
        entries.append({"name": letter, **side})
    if keys.get("distance") is not None and not {"room", "map"} & set(keys):
        keys.setdefault("edges", 1000)
    return holmgang.loads(
        json.dumps({"system": system, "tactics": "plain", **keys, "sides": entries})
    )


class Played:
    """A fight played by a script: numbers are dice, texts are the choices of those `by_hand`.

    It stands at the first question that the script does not answer. `played["Name"]` is a fighter.
    """

    def __init__(self, encounter, script, by_hand=()):
        self.encounter = encounter
        self.fight = new_fight(encounter)
        self.names = [fighter.name for fighter in encounter.fighters]
        self.by_hand = {-1 if name == "game master" else self.names.index(name) for name in by_hand}
        self.pending = []
        self.then(script)

    def then(self, script):
        """Go on with more answers."""
        script = [*self.pending, *script]
        driver = Script(script, self.by_hand)
        driver.play(self.fight)
        self.pending = script[len(script) - driver.unused :]
        self.waiting_for = driver.waiting_for
        self.offered = driver.offered
        return self

    def __getitem__(self, name):
        return self.fight.roster[self.names.index(name)]

    @property
    def winner(self):
        assert self.fight.over, f"the fight is not over: {self.waiting_for}"
        return self.encounter.sides[self.fight.winner] if self.fight.winner >= 0 else None

    def events(self, kind):
        return [event for event in self.fight.events if isinstance(event, kind)]

    def told(self, lang="en"):
        narrator = narrator_for(self.encounter.system, self.names, self.encounter.sides, lang)
        return "\n".join(line.text for event in self.fight.events for line in narrator.lines(event))
