"""What System-16 supplies to the server."""

from __future__ import annotations

from collections.abc import Iterator

from holmgang.files import system16
from holmgang.files.reading.fields import dice_of
from holmgang.report.narration.system16 import INTENTS
from holmgang.systems.system16.screen import Screen
from holmgang.systems.system16.state import ROLL_HEALTH
from holmgang.table import FighterView
from holmgang.table.history import History
from holmgang.web.games.base import Data, Facts, Game, Gauges, Numbers, ScreenFor
from holmgang.web.games.card_builder import CardBuilder
from holmgang.web.games.system16.card import fill
from holmgang.web.games.system16.players_log import System16Log
from holmgang.web.games.system16.words import WORDS
from holmgang.web.wording.labels import Labels

# In the order that damage takes them.
HEALTH = ("endurance", "life")


class System16(Game[Screen]):
    words = WORDS

    # Health

    maximums = {"life": "full_life", "endurance": "full_endurance"}
    default_health = {"endurance": "1d6", "life": "1d6"}

    def health_gauges(self, numbers: Numbers, fate: str, full_health: int) -> Gauges:
        return {key: numbers[self.maximums[key]] for key in HEALTH}

    # The game master's page

    def fill_card(self, builder: CardBuilder) -> None:
        fill(builder)

    def gauges(self, screen: Screen, who: int, view: FighterView, full_health: int) -> Gauges:
        unrolled = any((step.kind, step.who) == (ROLL_HEALTH, who) for step in screen.steps())
        health = self.health_gauges(view.numbers, view.fate, full_health)
        return {key: most for key, most in health.items() if most or not unrolled}

    def fighter_facts(
        self, screen: Screen, who: int, view: FighterView, labels: Labels, has_rolled: bool
    ) -> Facts:
        if view.fate != "standing":
            return
        figure = screen.fight.combatants[who]
        yield "defence", labels.say("defence"), figure.sheet.defence + figure.cover
        if intent := screen.intent(who):
            verb, weapon, whom = intent
            text = labels.say(INTENTS[verb], weapon=labels.name(weapon), whom=whom)
            yield "intent", labels.word("intent"), text

    def round_facts(self, screen: Screen, history: History, labels: Labels) -> Facts:
        sides, rolled = screen.fight.setting.sides, turn_order_roll(history)
        if rolled and (faces := rolled["throw"]["faces"]):
            names = [sides[side] for side in rolled["sides"]]
            text = ", ".join(f"{name} {face}" for name, face in zip(names, faces, strict=False))
            # Those who tied have rolled again.
            if again := ", ".join(map(str, faces[len(names) :])):
                text += f" → {again}"
            yield "turn_order_roll", labels.word("turn order"), text
        if order := screen.order_of_sides(rolled["order"] if rolled else []):
            yield "order_of_sides", labels.say("order"), " → ".join(sides[side] for side in order)

    # The map

    def weapon_ranges(self, screen: Screen, who: int) -> Iterator[tuple[str, bool, int]]:
        for weapon in screen.fight.combatants[who].sheet.weapons:
            lengths = (weapon.normal, weapon.long, weapon.very_long)
            yield from ((weapon.name, weapon.melee, length) for length in lengths)

    # The players' view

    players_log = System16Log
    plain_to_see = frozenset({"fumbled"})

    def passed_by(self, screen: Screen) -> set[str]:
        return {figure.setup.id for figure in screen.fight.combatants if not figure.can_act()}

    # Parties

    one_short_rest = True

    def fixed_health(self, entry: system16.Fighter) -> Numbers | None:
        dice = {key: dice_of(getattr(entry, key)) for key in HEALTH}
        if entry.improvements.endurance or any(each.groups for each in dice.values()):
            return None
        return {name: int(dice[key].most()) for key in dice for name in (key, self.maximums[key])}

    def healed(
        self, fighter: Data, numbers: Numbers, screen_for: ScreenFor[Screen]
    ) -> Numbers | None:
        return {**numbers, **{key: numbers[most] for key, most in self.maximums.items()}}

    # The builder

    typed_health = "life"


def turn_order_roll(history: History) -> Data | None:
    """This round's. The state keeps no dice, so it is read from the log."""
    for number in reversed(history.done):
        for line in reversed(history.logs[number]):
            event: Data = line.get("event") or {}
            if event.get("type") in ("TurnOrderRolled", "RoundBegan"):
                return event if "order" in event else None
    return None
