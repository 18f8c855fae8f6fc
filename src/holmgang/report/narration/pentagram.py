"""A Pentagram fight in words."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from holmgang.core.events import Event
from holmgang.core.rolls import listed, signed
from holmgang.report.narration.narrator import Narrator
from holmgang.report.translation import term
from holmgang.systems.pentagram import events
from holmgang.systems.pentagram.events import Contest, Handful, Trial
from holmgang.systems.pentagram.sheet import BARE_HANDS

# Events name these in English, and they are translated where they are said.
WORDS = (
    term("physique"),
    term("agility"),
    term("dexterity"),
    term("presence"),
    term("intelligence"),
    term("agility + presence"),
    term("melee"),
    term("shooting"),
    term("sorcery"),
    term("acrobatics"),
    term("strength"),
    term("endurance"),
    term("bare hands"),
    term("luck"),
)
LOSSES = {
    "strain": term("{strain} strain"),
    "moving": term("a full move"),
    "range": term("range"),
    "ducking": term("ducking a weapon that is not small"),
    "throw": term("facing a throw"),
    "shot": term("facing a shot"),
    "prone": term("lying down"),
}
BONUSES = {
    "bonus": term("initiative bonus"),
    "surprise": term("surprise"),
    "ready": term("ready to shoot"),
}
ACTIONS = {
    "wait": term("{who} waits."),
    "shout": term("{who} shouts a word."),
    "get up": term("{who} gets up."),
    "fall": term("{who} falls over."),
    "fall short": term("{who} gets only halfway."),
    "step away": term("{who} steps 2 m away and is free."),
    "step aside": term("{who} steps 2 m away."),
    "parry for free": term("It is the free parry of {who} this round, and costs no Stress."),
    "come free": term("{who} is free."),
    "look away": term("{who} is distracted, and will not see an attack coming."),
    "flee": term("{who} turns and flees."),
    "stay": term("{who} is free, and stays in the fight."),
    "lose the counterattack": term("{who} has nobody left to counterattack."),
    "try the impossible": term("{who} wants to try something that the game master rules out."),
}
PACES = {
    "half move": term("{who} takes a half move as the side action: up to {length}."),
    "full move": term("{who} takes a full move together with the main action: up to {length}."),
    "run": term("{who} does nothing but move: twice the movement, up to {length}."),
    "run on": term("{who} again does nothing but move: three times the movement, up to {length}."),
}
ATTACKS = {
    "melee": term("{who} attacks {whom} with {weapon}"),
    "unarmed": term("{who} attacks {whom} with {weapon}"),
    "thrown": term("{who} throws {weapon} at {whom}"),
    "shot": term("{who} shoots at {whom} with {weapon}"),
    "counterattack": term("{who} counterattacks {whom} with {weapon}"),
    "in the back": term("{who} strikes at the back of {whom} with {weapon}"),
}
DEFENCES = {
    "unaware": term("{whom} does not see it coming."),
    "decline": term("{whom} does not defend."),
    "duck with melee": term("{whom} ducks."),
    "duck with acrobatics": term("{whom} ducks."),
    "block": term("{whom} blocks with the shield."),
    "parry": term("{whom} parries with {weapon}."),
}
STRESSES = {
    "defending": term("Defending costs {who} 1 Stress: {change}."),
    "countering": term("The counterattack costs {who} 1 Stress: {change}."),
    "recovering": term("{who} recovers: Stress {change}."),
    "recovering on the move": term("{who} recovers on the move: Stress {change}."),
    "short rest": term("{who} takes a short rest: Stress {change}."),
    "long rest": term("{who} takes a long rest: Stress {change}."),
    "improvised": term("{who}: Stress {change}."),
}
PURCHASES = {
    "nothing more": term("{who} leaves {cost} edge unspent."),
    "give stress": term("{who} spends 1 edge to give {whom} Stress: {change}."),
    "shed stress": term("{who} spends 1 edge to shed Stress: {change}."),
    "step away": term("{who} spends 1 edge to step away."),
    "counterattack": term("{who} spends {cost} edge on a counterattack with {weapon}."),
}


class PentagramNarrator(Narrator):
    domain = "pentagram"
    keywords = (
        *Narrator.keywords,
        *(term("Stress"), term("stress"), term("wounds"), term("fatigue"), term("luck")),
        *(term("attacker wins"), term("defender wins"), term("bare hands")),
    )
    title = "Pentagram"

    def sentences(self, event: Event) -> Iterator[str]:
        match event:
            case events.SurpriseLost(side, distance, to_shooters):
                text = term("Surprise gives {side} nothing: the foe is {length} away.")
                if to_shooters:
                    text = term("Surprise gives {side} nothing: the shooters' bonus replaces it.")
                yield self.say(text, side=self.sides[side], length=self.length(distance))
            case events.InitiativeRolled():
                yield self.initiative(event)
            case events.OrderFixed(extra, order):
                if extra:
                    text = term(
                        "10 or more earns an extra round, and then counts 10 less: {order}."
                    )
                    yield self.say(text, order=self.ranked(extra))
                yield self.say("Turn order: {order}.", order=self.ranked(order))
            case events.ExtraRoundBegan():
                yield self.say("This is the extra round.")
            case events.Did(who, deed):
                yield self.say(ACTIONS[deed], who=who)
            case events.SetOff(who, pace, metres):
                yield self.say(PACES[pace], who=who, length=self.length(metres))
            case events.Engaged(who, whom):
                yield self.say("{who} and {whom} are now engaged.", who=who, whom=whom)
            case events.HeldAtBay(who, whom):
                text = term("{who} engages {whom} from beyond its reach.")
                yield self.say(text, who=who, whom=whom)
            case events.Parted(who, whom):
                text = term("{who} and {whom} are too far apart to be engaged.")
                yield self.say(text, who=who, whom=whom)
            case events.Attacked():
                yield from self.attacked(event)
            case events.DamageRolled():
                yield self.damage(event)
            case events.Wounded(who, wounds, bears, out):
                text = term("{who}: wounds {change}, and can take {bears}.")
                if out:
                    text = term(
                        "{who}: wounds {change}, more than {bears}, and is out of the fight."
                    )
                yield self.say(text, who=who, change=change(wounds), bears=bears)
            case events.HarmLessened(who, wounds, luck):
                text = term("{who} spends luck, {luck}, and the blow's wounds go {wounds}.")
                yield self.say(text, who=who, luck=change(luck), wounds=change(wounds))
            case events.WeaponBroken(who, whom, weapon):
                text = term("{who} spends 1 edge to break the {weapon} of {whom}.")
                yield self.say(text, who=who, whom=whom, weapon=weapon)
            case events.Fatigued(who, fatigue):
                yield self.say("{who}: fatigue {change}.", who=who, change=change(fatigue))
            case events.Stressed(who, cause, stress):
                yield self.say(STRESSES[cause], who=who, change=change(stress))
            case events.EdgeSpent(who, whom, purchase, cost, weapon, stress):
                yield self.say(
                    PURCHASES[purchase],
                    who=who,
                    whom=whom,
                    cost=cost,
                    weapon=self.weapon(weapon),
                    change=stress and change(stress),
                )
            case events.BreakLooseRolled(who, foe, contest):
                yield self.say("{who} tries to break loose from {foe}.", who=who, foe=foe)
                yield from self.contest(contest)
                text = term("{who} wins the roll.") if contest.won else term("{who} stays engaged.")
                yield self.say(text, who=who)
            case events.FootingChecked(who, trial):
                yield self.say("The ground is bad, and {who} must pass a check.", who=who)
                yield from self.trial(trial)
            case events.Improvised():
                yield from self.improvised(event)

    def weapon(self, name: str | None) -> str | None:
        return self.say(name) if name == BARE_HANDS else name

    def ranked(self, order: Sequence[tuple[int, int]]) -> str:
        return ", ".join(f"{self.names[who]} ({result})" for who, result in order)

    def successes(self, count: int) -> str:
        return self.say("1 success") if count == 1 else self.say("{count} successes", count=count)

    def pool(self, pool: Handful, faces: Sequence[int]) -> str:
        """Why the pool has its size, and its faces if they are known."""
        size = f"{self.say(pool.attribute)} {pool.points}"
        for cause, lost in pool.losses:
            size += f" - {lost} ({self.say(LOSSES[cause], strain=pool.strain)})"
        left = pool.points - sum(lost for _, lost in pool.losses)
        if pool.luck:
            size += f"{' = 0' * (left < 0)} + {pool.luck} ({self.say('luck')})"
        if pool.dice == 0:
            return self.say("{size} leaves no dice", size=size)
        if pool.dice > max(left, 0) + pool.luck:
            size = self.say("{size}, but never under one die", size=size)
        text = self.say(
            "{size} → {dice} against {skill} {level}",
            size=size,
            dice=self.dice(f"{pool.dice}d10"),
            skill=self.say(pool.skill),
            level=pool.level,
        )
        return f"{text} {listed(list(faces))}" if faces else text

    def rolled(self, pool: Handful, faces: Sequence[int], best_die: bool) -> str:
        text = f"{self.names[pool.who]}: {self.pool(pool, faces)}"
        good = [face for face in faces if face <= pool.level]
        if faces:
            text += f": {self.successes(len(good))}"
        if good and best_die:
            text += self.say(", best die {face}", face=max(good))
        return text + "."

    def initiative(self, event: events.InitiativeRolled) -> str:
        result = self.successes(event.successes)
        for cause, bonus in event.bonuses:
            result += f"{signed(bonus)} ({self.say(BONUSES[cause])})"
        return self.say(
            "Initiative for {who}: {pool}: {result}.",
            who=event.pool.who,
            pool=self.pool(event.pool, event.throw.faces),
            result=f"{result} = {event.result}" if event.bonuses else result,
        )

    def contest(self, contest: Contest) -> Iterator[str]:
        faces, mine, theirs = contest.throw.faces, contest.attack, contest.defence
        yield self.rolled(mine, faces[: mine.dice], theirs is not None)
        if theirs:
            yield self.rolled(theirs, faces[mine.dice :], True)

    def trial(self, trial: Trial) -> Iterator[str]:
        yield self.rolled(trial.pool, trial.throw.faces, False)
        text = term("The check takes {needed}: passed{edge}.")
        if not trial.passed:
            text = term("The check takes {needed}: failed.")
        yield self.say(text, needed=self.successes(trial.difficulty), edge=self.edge(trial.edge))

    def edge(self, edge: int) -> str:
        return self.say(", with {edge} edge", edge=edge) if edge else ""

    def attacked(self, event: events.Attacked) -> Iterator[str]:
        text = ATTACKS[event.kind if event.manner == "ordinary" else event.manner]
        attack = self.say(text, who=event.who, whom=event.whom, weapon=self.weapon(event.weapon))
        if event.distance is not None:
            attack += self.say(" from {length}", length=self.length(event.distance))
        text = DEFENCES[event.defence]
        if event.manner == "in the back":
            text = term("{whom} cannot defend.")
        yield f"{attack}. {self.say(text, whom=event.whom, weapon=event.parried_with)}"
        contest = event.contest
        yield from self.contest(contest)
        if event.hit:
            text = term("A hit{edge}.")
        elif contest.won:
            text = term("The roll is won{edge}, but this attack needs {needed} edge and fails.")
        elif contest.edge:
            text = term("A miss: {whom} wins the roll{edge}.")
        else:
            text = term("A miss.")
        yield self.say(text, whom=event.whom, edge=self.edge(contest.edge), needed=event.needs_edge)

    def damage(self, event: events.DamageRolled) -> str:
        size = self.say("Damage {damage}", damage=event.damage)
        bonus = self.say("bonus damage {bonus}", bonus=event.bonus_damage)
        strength = self.say("strength bonus {bonus}", bonus=event.strength_bonus)
        if event.strength_bonus and not event.strength_once:
            bonus = f"({bonus} + {strength})"
        if event.edge:
            size += self.say(" + {edge} edge \u00d7 {bonus}", edge=event.edge, bonus=bonus)
        if event.strength_bonus and event.strength_once:
            size += f" + {strength}"
        if event.dice == 0:
            return self.say("{size} leaves no dice", size=size) + "."
        text = self.say(
            "{size} → {dice} against protection {protection}",
            size=size,
            dice=self.dice(f"{event.dice}d10"),
            protection=event.protection,
        )
        if event.past_armour:
            text += self.say(" (armour does not stop it)")
        wounds = self.say("{count} wounds", count=event.wounds)
        if event.wounds == 1:
            wounds = self.say("1 wound")
        if not event.throw.faces:
            return f"{text}: {wounds}."
        limit = min(event.protection, 8)
        over = sum(face > limit for face in event.throw.faces)
        working = term("{over} over {limit}, so {wounds}")
        if over < event.wounds:
            working = term("{over} over {limit}, but at least {dice} - {protection} = {wounds}")
        working = self.say(
            working,
            over=over,
            limit=limit,
            dice=event.dice,
            protection=event.protection,
            wounds=wounds,
        )
        return f"{text} {listed(list(event.throw.faces))}: {working}."

    def improvised(self, event: events.Improvised) -> Iterator[str]:
        roll = event.roll
        if roll is None:
            yield self.say("{who} improvises, and needs no roll.", who=event.who)
            return
        yield self.say("{who} improvises.", who=event.who)
        if isinstance(roll, Trial):
            yield from self.trial(roll)
        else:
            yield from self.contest(roll)
            winner = roll.defence if roll.defence and not roll.won else roll.attack
            yield self.say("{who} wins the roll{edge}.", who=winner.who, edge=self.edge(roll.edge))


def change(values: tuple[int, int]) -> str:
    return f"{values[0]} → {values[1]}"
