"""People at a table who answer at random, and a game master who meddles at random."""

import contextlib

from holmgang import InputError

CONDITIONS = {
    "dnd5e": (
        *("blinded", "charmed", "frightened", "grappled", "incapacitated", "invisible"),
        *("paralyzed", "petrified", "prone", "restrained", "stunned", "unconscious"),
        *("hidden", "surprised", "exhaustion", "dodge", "fleeing"),
    ),
    "pentagram": ("prone", "unaware", "engaged"),
    "system16": ("fumbled", "ready"),
}


def seen(fight):
    """All that a live fight shows."""
    return fight.question, fight.round, fight.turn, fight.order, fight.winner, fight.fighters


def legal_answer(fight, rng):
    """A function that gives one legal answer to a fight that asks this question."""
    question = fight.question
    if question.kind == "choice":
        attacks = [option for option in question.options if option.verb.startswith("attack")]
        # Left to pure chance, nobody would ever get round to fighting.
        option = rng.choice(attacks if attacks and rng.random() < 0.4 else question.options)
        return lambda fight: fight.choose(option.label)
    if question.outcomes and rng.random() < 0.3:
        outcome = rng.choice(list(question.outcomes))
        return lambda fight: fight.roll(outcome=outcome)
    return lambda fight: fight.roll()


def meddle(fight, rng):
    """One override, with no regard for what is going on."""
    one, other = rng.sample(fight.fighters, 2)
    condition = rng.choice(CONDITIONS.get(fight.system, ("dizzy",)))
    override = fight.override
    newcomer = {**fight.stat_block(one.id), "name": "Newcomer"}
    barred = fight.question.barred if fight.question else ()
    ways = [
        lambda: override.set(
            one.id, rng.choice(list(one.numbers)), rng.choice([-1, 0, 0, 1, 3, 40])
        ),
        lambda: override.set(one.id, next(iter(one.numbers)), rng.choice([0, 5, 20])),
        lambda: override.add_condition(one.id, condition, source=other.id, rounds=rng.randrange(3)),
        lambda: override.move(one.id, rng.randint(-3, 6), rng.randint(-3, 3)),
        lambda: override.order([one.id, other.id]),
        lambda: override.add(newcomer, rng.choice([one.side, other.side, "Strangers"])),
        lambda: override.remove(one.id),
        rng.choice([override.force_hit, override.force_miss]),
        lambda: fight.set_automatic(one.id, rng.random() < 0.4, dice=rng.random() < 0.5),
        lambda: fight.rest(rng.choice(["short", "long"])),
        *[lambda: fight.choose(rng.choice(barred))] * (3 if barred else 0),
        *[lambda: override.end_condition(one.id, rng.choice(one.conditions))]
        * bool(one.conditions),
    ]
    if fight.system in CONDITIONS:
        ways.append(lambda: attack(fight, one, other))
    return rng.choice(ways)()


def attack(fight, one, other):
    # Some monsters have no attack at all.
    with contextlib.suppress(InputError):
        return fight.override.attack(one.id, other.id)
