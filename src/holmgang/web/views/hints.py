"""The chance to hit, read off the rules: each attack is begun, and stopped at its roll."""

from __future__ import annotations

from contextlib import suppress
from typing import Any

from holmgang.analysis.exact.exact_driver import ExactDriver
from holmgang.core.relay import Relay
from holmgang.core.rolls import Roll
from holmgang.core.screen import Screen, Step
from holmgang.table import LiveFight
from holmgang.table.live import recorder_of
from holmgang.table.pending_question import pending_choice
from holmgang.web.schemas.detail_schemas import AttackChances, Chance, Hints


class StopAttack(Exception):
    """The attack need go no further."""


class TrialAttack:
    """Nobody reacts, and a defender who has a choice makes it by its tactics."""

    def __init__(self, screen: Screen[Any], who: int) -> None:
        self.screen = screen
        self.fight = screen.fight
        self.who = who
        self.fight.agenda.clear()
        self.start = self.fight.pack()
        self.step = Step(0)
        self.found: float | None = None
        self.known: dict[tuple[int, int], float] = {}
        self.exact = ExactDriver()
        self.reader = Relay(self.read_roll, self.choose)
        self.follower = Relay(self.follow_roll, self.choose)

    def chance(self, whom: int, attack: int) -> float:
        if (whom, attack) not in self.known:
            found = self.from_first_roll(whom, attack)
            self.known[whom, attack] = self.every_way(whom, attack) if found is None else found
        return min(round(self.known[whom, attack], 9), 1.0)

    def from_first_roll(self, whom: int, attack: int) -> float | None:
        """Nearly always the first roll is the attack's, and then next to nothing has changed."""
        self.found = None
        take_back = self.screen.before_attack(self.who, whom)
        self.run(self.reader, whom, attack)
        take_back()
        return self.found

    def every_way(self, whom: int, attack: int) -> float:
        """For an attack with no roll, or with others before it, as against Sanctuary."""
        chance, more = 0.0, True
        self.exact.start()
        while more:
            self.fight.unpack(self.start)
            self.run(self.follower, whom, attack)
            chance += self.exact.chance * bool(self.screen.has_hit(self.who))
            more = self.exact.advance()
        self.fight.unpack(self.start)
        return chance

    def run(self, driver: Relay, whom: int, attack: int) -> None:
        fight = self.fight
        fight.driver = driver
        fight.events.clear()
        self.screen.attack(self.who, whom, attack)
        top = fight.agenda.top
        self.step = Step(top.kind, top.who, top.whom, top.what, top.detail)
        with suppress(StopAttack):
            fight.step()

    def read_roll(self, roll: Roll, why: str, who: int) -> int:
        if why == "attack":
            self.found = self.screen.chance_to_hit(roll, self.step)
        raise StopAttack

    def follow_roll(self, roll: Roll, why: str, who: int) -> int:
        if self.screen.has_hit(self.who) is not None:
            raise StopAttack
        return int(self.exact.roll(self.fight, roll, why, who))

    def choose(self, choice: int, who: int, whom: int, what: int) -> int:
        fight = self.fight
        if passing := self.screen.interruptions.get(fight.choice_name(choice)):
            options = fight.options(choice, who, whom, what)
            return int(next(option.code for option in options if option.label() == passing))
        return int(fight.advise(choice, who, whom, what))


def hints_of(fight: LiveFight) -> Hints:
    recorder = recorder_of(fight)
    screen, asked = pending_choice(recorder)
    if asked is None:
        return Hints(version=fight.version, fighter=None, attacks=[], targets=[])
    ids = [member["id"] for member in recorder.setup["fighters"]]
    who, roster = asked.who, screen.fight.roster
    # What is in reach is settled first, since a trial may count as having attacked.
    wanted: dict[str | None, tuple[int, dict[int, bool]]] = {}
    if (aimed := screen.attack_being_aimed(asked.choice, who, asked.what)) >= 0:
        picks = {o.whom: label in asked.allowed for label, o in asked.options.items()}
        wanted[None] = aimed, {whom: near for whom, near in picks.items() if whom not in (who, -1)}
    foes = [foe.index for foe in roster if roster[who].fights(foe)]
    for label, option in asked.options.items():
        if (attack := screen.usage(asked.choice, who, option.code).attack) >= 0:
            wanted[label] = attack, {foe: screen.reaches(who, foe, attack) for foe in foes}
    chances: dict[str | None, list[Chance]] = {}
    if wanted:
        trial = TrialAttack(screen, who)
        for key, (attack, targets) in wanted.items():
            chances[key] = [
                Chance(fighter=ids[whom], chance=trial.chance(whom, attack), in_reach=near)
                for whom, near in targets.items()
            ]
    verbs = {label: asked.options[label].verb for label in chances if label}
    unasked = (*screen.attack_verbs, *screen.throwing_verbs)
    return Hints(
        version=fight.version,
        fighter=ids[who],
        # The page takes the first that reaches, as `Autoplay.best_attack` does.
        attacks=[
            AttackChances(option=label, plain=verbs[label] in unasked, targets=chances[label])
            for label in sorted(verbs, key=lambda label: verbs[label] in screen.throwing_verbs)
        ],
        targets=chances.get(None, []),
    )
