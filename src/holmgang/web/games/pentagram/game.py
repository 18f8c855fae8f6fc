"""What Pentagram supplies to the server."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from holmgang.files.pentagram import fighter
from holmgang.systems.pentagram.screen import Screen
from holmgang.table import FighterView, Question
from holmgang.table.history import History
from holmgang.table.pending_question import pending_roll
from holmgang.table.recorder import Recorder
from holmgang.web.games.base import AskedDice, Data, Facts, Game, Gauges, Numbers
from holmgang.web.games.card_builder import CardBuilder
from holmgang.web.games.pentagram import dice
from holmgang.web.games.pentagram.card import fill
from holmgang.web.games.pentagram.players_log import PentagramLog
from holmgang.web.games.pentagram.words import WORDS
from holmgang.web.games.players_log import Person
from holmgang.web.wording.labels import Labels


class Pentagram(Game[Screen]):
    words = WORDS

    # Health

    maximums_in_stat_block = {"wounds": "toughness"}
    default_health = {"toughness": None}

    def health_gauges(self, numbers: Numbers, fate: str, full_health: int) -> Gauges:
        # One wound more than it bears puts it out.
        return {"wounds": full_health - 1, "stress": None}

    # The game master's page

    def fill_card(self, builder: CardBuilder) -> None:
        fill(builder)

    def gauges(self, screen: Screen, who: int, view: FighterView, full_health: int) -> Gauges:
        health = self.health_gauges(view.numbers, view.fate, full_health)
        return health | ({"fatigue": None} if view.numbers.get("fatigue") else {})

    def fighter_facts(
        self, screen: Screen, who: int, view: FighterView, labels: Labels, has_rolled: bool
    ) -> Facts:
        if view.fate != "standing":
            return
        yield "attack", labels.word("attack"), labels.dice(screen.attack_dice(who, 0))
        yield "defence", labels.word("defence"), labels.dice(screen.best_defence_dice(who))
        yield from self.initiative_fact(view, labels, has_rolled)
        if foes := screen.fight.combatants[who].engaged:
            yield "engaged", labels.say("engaged with"), ", ".join(map(screen.name, foes))
        if luck := view.numbers.get("luck"):
            yield "luck", labels.word("luck"), luck
        if edge := screen.edge_left(who):
            yield "edge", labels.say("edge"), edge

    def rolled_initiative(self, event: Data) -> Iterable[int]:
        return [event["pool"]["who"]] if event["type"] == "InitiativeRolled" else ()

    def asked_dice(self, recorder: Recorder, asked: Question) -> AskedDice:
        return dice.asked_dice(pending_roll(recorder), asked)

    # The map

    def weapon_ranges(self, screen: Screen, who: int) -> Iterator[tuple[str, bool, int]]:
        for weapon in screen.fight.combatants[who].sheet.weapons:
            steps = (weapon.range_at(0), weapon.range_at(1)) if weapon.ranged else (weapon.reach,)
            yield from ((weapon.name, not weapon.ranged, length) for length in steps)

    # The players' view

    players_log = PentagramLog
    plain_to_see = frozenset({"engaged", "prone"})

    def known_conditions(
        self, screen: Screen, who: int, people: Sequence[Person], known: set[str]
    ) -> set[str]:
        is_foe_shown = any(people[foe].shown for foe in screen.fight.combatants[who].engaged)
        return known if is_foe_shown else known - {"engaged"}

    def unseen_rounds(self, history: History, secret: set[int]) -> int:
        """The extra round is none to the players if only secret fighters have earned it."""
        for number in history.done:
            for line in history.logs[number]:
                match line.get("event"):
                    case {"type": "OrderFixed", "extra_round": extra}:
                        return int(bool(extra) and all(who in secret for who, _ in extra))
                    case {"type": "RoundBegan"}:
                        return 0
        return 0

    # Parties

    state_keys = ("stress", "wounds", "fatigue")

    def resources(self, pools: Gauges) -> Gauges:
        return {"fatigue": None, **pools}

    # The builder

    typed_health = "toughness"

    def derived_keys(self, entry: fighter.Fighter) -> Data:
        sheet = entry.built()
        return {"toughness": int(sheet.toughness), "movement": int(sheet.movement)}
