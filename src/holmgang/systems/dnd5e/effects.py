"""The vocabulary of which attacks, spells, items and traits are built. None of it changes."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from holmgang.core.dice import Dice
from holmgang.systems.dnd5e.terms import (
    ATTACKS_RECKLESSLY,
    CONDITIONS,
    DODGING,
    EASIER_TO_HIT,
    GARGANTUAN,
    HELPED,
    LOOKS_AWAY,
    NO_ABILITY,
)

# What ends a status before its time.
OWN_ATTACK: Final = 1
OWN_SPELL: Final = 2
BEING_ATTACKED: Final = 4
TAKING_DAMAGE: Final = 8


class Status:
    """Something that lasts on a creature: a condition, a blessing, a stance."""

    def __init__(self, name: str, flags: i64 = 0, rounds: i64 = 0) -> None:
        self.name = name
        # Its place on its source's sheet; or, from -1 down, among the built-in ones.
        self.index: i64 = 0
        self.flags = flags
        self.ac: i64 = 0
        self.speed: i64 = 0
        self.attack_dice: Dice | None = None
        self.save_dice: Dice | None = None
        self.stops_spell = ""
        self.immunity_to = ""
        self.only_knocks_prone = False
        # It ends on the start of its source's turn after so many rounds; never, if 0.
        self.rounds = rounds
        self.on_targets_turn = False
        self.at_end_of_turn = False
        self.ended_by: i64 = 0
        self.concentration = False
        self.save_ends: i64 = NO_ABILITY
        self.dc: i64 = 0
        self.escape_dc: i64 = 0
        # A grapple ends when the two are farther apart than this.
        self.reach: i64 = 1
        # What befalls the bearer as each of its turns starts.
        self.each_turn: Effect | None = None
        # What takes its place when the repeated save fails.
        self.worsens_to: Status | None = None
        # What the bearer gets when it ends: immunity to more of the same.
        self.leaves: Status | None = None


def built_in() -> list[Status]:
    statuses = [Status("dodge", DODGING, 1), Status("help", HELPED, 1)]
    statuses += [Status(name, 1 << bit) for bit, name in enumerate(CONDITIONS)]
    statuses.append(Status("reckless", ATTACKS_RECKLESSLY | EASIER_TO_HIT, 1))
    statuses.append(Status("looking away", LOOKS_AWAY, 1))
    for place, status in enumerate(statuses):
        status.index = -1 - place
    return statuses


BUILT_IN: Final = built_in()
DODGE_STATUS: Final = BUILT_IN[0]
HELP_STATUS: Final = BUILT_IN[1]
RECKLESS_STATUS: Final = BUILT_IN[17]
AVERTED_STATUS: Final = BUILT_IN[18]

# When a rider comes with a hit, if not always
ALLY_IS_NEAR: Final = 1
CAUGHT_OFF_GUARD: Final = 2
TARGET_IS_SURPRISED: Final = 3


class Damage:
    """All of an effect's damage of one type."""

    def __init__(self, dice: Dice, type: i64, critical: Dice) -> None:
        self.dice = dice
        self.type = type
        self.critical = critical
        self.mean = max(dice.mean(), 0.0)


class Effect:
    """What befalls one target, at once or on a failed saving throw."""

    def __init__(self, name: str) -> None:
        self.name = name
        # Its place on its sheet.
        self.index: i64 = 0
        self.save: i64 = NO_ABILITY
        self.dc: i64 = 0
        self.half_on_save = False
        self.ignores_cover = False
        self.magical = False
        self.made_of: i64 = 0
        self.largest: i64 = GARGANTUAN
        # One bit for each type of creature that it works on.
        self.types: i64 = -1
        self.damage: list[Damage] = []
        self.only_damages = True
        self.healing: Dice | None = None
        self.temporary: Dice | None = None
        self.stabilises = False
        self.status: Status | None = None
        # In squares away from the source; towards it if less than 0.
        self.push: i64 = 0
        # The hit point maximum drops by the damage of the hit, which that hit then keeps note of.
        self.drains = False
        self.is_noted = False
        # Someone whom it brings to 0 hit points is stable.
        self.spares = False
        # What a successful save gives: immunity to more of the same.
        self.on_save: Status | None = None
        # For riders. `follow_up` is the attack that a prone target allows as a bonus action.
        self.when: i64 = 0
        self.once_a_turn = False
        self.run_up: i64 = 0
        self.follow_up: i64 = -1


class Attack:
    """One way to make an attack roll. A spear gives three: one hand, two hands, and thrown."""

    def __init__(self, name: str, to_hit: i64, hit: Effect) -> None:
        self.name = name
        self.verb = "attack"
        self.to_hit = to_hit
        # What the bonus is made of, where it is worked out: such as ("str", 3).
        self.modifiers: tuple[tuple[str, int], ...] = ()
        self.hit = hit
        self.riders: list[Effect] = []
        self.mean_damage = sum([part.mean for part in hit.damage], 0.0)
        self.melee = True
        # The reach, or the normal range; and the farthest that it goes.
        self.reach: i64 = 1
        self.farthest: i64 = 1
        # Its weapon among those carried; -1 if it is always at hand.
        self.weapon: i64 = -1
        self.both_hands = False
        self.thrown = False
        self.loading = False
        self.too_heavy = False
        self.clumsy_up_close = False
        # The hit when it is made as the second of two weapons, if it can be.
        self.second_hit: Effect | None = None
        # The hit when its maker has half its hit points or fewer, if that differs.
        self.hurt_hit: Effect | None = None
        # Whether only some targets will do: those with one of the flags `needs`, those up to a
        # size, or those that it holds once it `holds` as many as it can.
        self.picky = False
        self.needs: i64 = 0
        self.largest: i64 = GARGANTUAN
        self.holds: i64 = 0


class Weapon:
    """Weapons of one kind that a character carries. `spare` and `dropped` are its counters."""

    def __init__(self, name: str, spare: i64, dropped: i64) -> None:
        self.name = name
        self.spare = spare
        self.dropped = dropped


SPELL: Final = 0
ITEM: Final = 1
FEATURE: Final = 2
POWER_VERBS: Final = ("cast", "use", "do")

# What an act costs.
FREE: Final = 0
ACTION: Final = 1
BONUS_ACTION: Final = 2
REACTION: Final = 3
INTERACTION: Final = 4
LEGENDARY: Final = 5
LAIR: Final = 6
# It goes off by itself, and cannot be chosen.
AUTOMATIC: Final = 7
COSTS: Final = (
    "free",
    "action",
    "bonus action",
    "reaction",
    "interaction",
    "legendary action",
    "lair action",
    "free",
)

# What a reaction answers.
WHEN_HIT: Final = 1
WHEN_DAMAGED: Final = 2
WHEN_HIT_IN_MELEE: Final = 4
# What sets off an automatic power
WHEN_STRUCK: Final = 8
ON_DEATH: Final = 16
EACH_TURN: Final = 32
NEAR_TURN: Final = 64

# The shapes of areas
CONE: Final = 1
LINE: Final = 2
SPHERE: Final = 3
CUBE: Final = 4


class Power:
    """A spell at one slot level, a use of an item, or an action from a class or a stat block."""

    def __init__(self, name: str, kind: i64, effect: Effect) -> None:
        self.name = name
        self.label = name
        self.kind = kind
        self.effect = effect
        self.cost: i64 = ACTION
        self.answers: i64 = 0
        # How many turns' actions the casting takes.
        self.turns: i64 = 1
        self.level: i64 = 0
        self.counter: i64 = -1
        self.concentration = False
        # In squares; 0 is the user alone.
        self.range: i64 = 0
        self.targets: i64 = 1
        self.same_target_again = False
        self.needs_sight = False
        self.needs_hearing = False
        self.harmful = False
        # Its attack roll, among the sheet's attacks; -1 if it has none.
        self.attack: i64 = -1
        # Its area, if `shape` is not 0. In a brawl that is `targets` creatures instead.
        self.shape: i64 = 0
        self.size: i64 = 0
        self.width: i64 = 1
        self.from_self = False
        self.spares_allies = False
        self.gaze = False
        # Whether the attacks of a Multiattack may follow it in the same action.
        self.before_attacks = False
        # How many legendary actions it takes.
        self.price: i64 = 1
        # An ordinary act that it consists of, or 0; and how many halves of a move come after it.
        self.act: i64 = 0
        self.then_moves: i64 = 0
        self.affects = True


NEVER: Final = 0
LONG_REST: Final = 1
SHORT_REST: Final = 2


class Counter:
    """Something that is used up: slots of one level, potions, javelins."""

    def __init__(self, name: str, full: i64, back_after: i64) -> None:
        self.name = name
        self.full = full
        self.back_after = back_after
        # It is full again at the start of each turn, or when a d6 then shows at least `recharge`.
        self.each_turn = False
        self.recharge: i64 = 0
        # Whether its use is worth reporting, and is still felt in the next fight.
        self.is_a_resource = back_after != NEVER
