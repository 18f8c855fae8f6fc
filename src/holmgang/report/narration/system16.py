"""A System-16 fight in words."""

from __future__ import annotations

from collections.abc import Iterator

from holmgang.core.events import Event
from holmgang.report.narration.narrator import Narrator, change
from holmgang.report.translation import term
from holmgang.systems.system16 import events
from holmgang.systems.system16.sheet import ANY_WEAPON

INTENTS = {
    "attack": term("attack {whom} with {weapon}"),
    "make ready": term("make ready to shoot"),
    "flee": term("flee"),
    "retreat": term("retreat"),
    "run": term("run"),
    "improvise": term("try something else"),
    "wait": term("wait"),
}
ACTIONS = {
    "make ready": term("{who} makes ready to shoot."),
    "flee": term("{who} tries to flee."),
    "retreat": term("{who} retreats."),
    "improvise": term("{who} tries something else."),
    "wait": term("{who} waits."),
}
OUTCOMES = {
    "fumble": term("a fumble, and the next round is lost"),
    "miss": term("a miss"),
    "hit": term("a hit"),
    "perfect hit": term("a perfect hit"),
}


class System16Narrator(Narrator):
    domain = "system16"
    title = "System-16"
    caps_damage = True
    keywords = (
        *Narrator.keywords,
        *(term("endurance"), term("life"), term("Weapon")),
        *(term("fumble"), term("miss"), term("hit"), term("perfect hit")),
    )

    def sentences(self, event: Event) -> Iterator[str]:
        match event:
            case events.HealthRolled(who, life=True):
                yield self.say("{who} rolls life: {dice}.", who=who, dice=self.dice(event.throw))
            case events.HealthRolled(who, _, throw):
                yield self.say("{who} rolls endurance: {dice}.", who=who, dice=self.dice(throw))
            case events.Declared():
                yield self.declared(event)
            case events.TurnOrderRolled(sides, throw, order):
                yield self.say(
                    "Turn order for {sides}: {dice}. They act in the order {order}.",
                    sides=", ".join(self.sides[side] for side in sides),
                    dice=self.dice(throw),
                    order=", ".join(self.sides[side] for side in order),
                )
            case events.RoundLost(who):
                yield self.say("{who} fumbled last round and does nothing.", who=who)
            case events.IntentLost(who, whom, out_of_reach=True):
                yield self.say("{who} cannot reach {whom}.", who=who, whom=whom)
            case events.IntentLost(who, whom):
                yield self.say("{who} loses the action: {whom} is gone.", who=who, whom=whom)
            # A run is told by the move that follows it.
            case events.Did(who, intent) if intent != "run":
                yield self.say(ACTIONS[intent], who=who)
            case events.Attacked():
                yield self.attacked(event)
            case events.Damaged():
                yield from self.damaged(event)
            case events.BreakAwayRolled(who, foe, throw, foe_first):
                yield self.say(
                    "Turn order between {who} and {foe}: {dice}. {whom} is first.",
                    who=who,
                    foe=foe,
                    dice=self.dice(throw),
                    whom=foe if foe_first else who,
                )
            case events.Pursued():
                yield from self.pursued(event)
            case events.Rested(who, long, (before, after)):
                text = (
                    term("{who} sleeps a night: endurance {before} → {after}.")
                    if long
                    else term("{who} rests ten minutes: endurance {before} → {after}.")
                )
                yield self.say(text, who=who, before=before, after=after)

    def weapon(self, name: str | None) -> str | None:
        return self.say("a weapon") if name == ANY_WEAPON else name

    def declared(self, event: events.Declared) -> str:
        intent = self.say(INTENTS[event.intent], whom=event.whom, weapon=self.weapon(event.weapon))
        if event.changed:
            return self.say("{who} now intends to {intent}.", who=event.who, intent=intent)
        return self.say("{who} intends to {intent}.", who=event.who, intent=intent)

    def attacked(self, event: events.Attacked) -> str:
        text = (
            term("{who} makes a free attack on {whom} with {weapon}")
            if event.free
            else term("{who} attacks {whom} with {weapon}")
        )
        attack = self.say(text, who=event.who, whom=event.whom, weapon=self.weapon(event.weapon))
        if event.throw is None:
            text = term("{attack}: a hit with no roll, since the target is willing or cannot move.")
            return self.say(text, attack=attack)
        modifiers = []
        if event.skill:
            skill = term("melee {bonus:+}") if event.melee else term("accuracy {bonus:+}")
            modifiers.append(self.say(skill, bonus=event.skill))
        if event.range_penalty == -2:
            modifiers.append(self.say("long range -2"))
        elif event.range_penalty:
            modifiers.append(self.say("very long range -5"))
        cover = self.say(" (cover +{cover})", cover=event.cover) if event.cover else ""
        return self.say(
            "{attack}: {dice} against defence {defence}, {outcome}.",
            attack=attack,
            dice=self.dice(event.throw) + (f" ({', '.join(modifiers)})" if modifiers else ""),
            defence=f"{event.defence}{cover}",
            outcome=self.say(OUTCOMES[event.outcome]),
        )

    def damaged(self, event: events.Damaged) -> Iterator[str]:
        dice = self.dice(event.throw)
        if event.doubled:
            dice = self.say("{dice}, doubled to {damage}", dice=dice, damage=event.damage)
        yield self.say(
            "Damage {dice}. {who}: endurance {endurance}, life {life}.",
            dice=dice,
            who=event.who,
            endurance=change(*event.endurance),
            life=change(*event.life),
        )
        spare = event.damage - event.endurance[0]
        if spare > 0 and event.life[0] == event.life[1]:
            yield self.say("The rest of the blow ({spare}) is lost.", spare=spare)
        if event.life[1] == 0:
            yield self.say("{who} is out of the fight.", who=event.who)

    def pursued(self, event: events.Pursued) -> Iterator[str]:
        yield self.say(
            "{foe} pursues {who}: speed {foe_speed} against {speed}.",
            foe=event.foe,
            who=event.who,
            foe_speed=event.foe_speed,
            speed=event.speed,
        )
        if event.throw:
            yield self.say("General check, 16 or more: {dice}.", dice=self.dice(event.throw))
        if event.caught:
            yield self.say("{who} is caught.", who=event.who)
