"""Two fights that differ only in what is secret give the players the same view.

The twins are played side by side. What is open is drawn once, for both; what is secret is drawn for
each by itself, and the first twin has nobody secret at all in every third pair.
"""

import json
import random
import re

import pytest

from holmgang.files.encounter import from_data
from holmgang.table import LiveFight
from holmgang.table.live import recorder_of
from holmgang.web.views.players import view_of

# Every secret name has this in it, unless it is also an open one.
MARK = "Zz"
HEROES = {
    "dnd5e": [
        {"class": "wizard", "level": 5, "hp": 90, "spells": ["shield", "counterspell", "slow"]},
        {"class": "fighter", "level": 3, "hp": 90},
    ],
    "pentagram": [
        # The bonus for being ready goes by the nearest foe, secret or not.
        {"toughness": 30, "melee": 6, "agility": 5, "ready": False, "weapons": [weapon]}
        for weapon in ({"name": "Axe", "damage": 2}, {"name": "Bow", "kind": "shot", "damage": 2})
    ],
    "system16": [
        {"life": 60, "weapons": [weapon]}
        for weapon in ({"name": "Axe"}, {"name": "Bow", "kind": "shot"})
    ],
}
CONDITIONS = {"dnd5e": "prone", "pentagram": "prone", "system16": "fumbled"}
HEALTH = {"dnd5e": ("hp", "max_hp"), "system16": ("life", "full_life")}
# With these, the rules themselves make whoever is near take part, or a hidden number tell.
TELLING = re.compile("hide|search|improvise|flee|ready|retreat|object")
QUIET = ("end turn", "wait", "no", "dodge", "shout")


def monster(system, rng):
    """Its numbers vary only so far that the faces in `faces_for` give the same outcomes."""
    name, between = f"{MARK}{rng.randrange(100, 1000)}", rng.randint
    if system == "dnd5e":
        claw = {"name": f"Claw {name}", "to_hit": between(3, 5), "damage": "1d4"}
        hex = {"name": f"Hex {name}", "range": 120, "save": "wis", "dc": between(12, 15)}
        keys = {
            "hp": between(900, 999),
            "ac": between(12, 17),
            "abilities": {"wis": between(8, 13), "int": between(3, 20)},
            "attacks": [claw],
            "actions": [hex | {"rounds": 3, "ac": -1}],
            "spellcasting": {
                "ability": "wis",
                "dc": between(12, 15),
                "slots": [9],
                "spells": ["bane"],
            },
        }
    elif system == "pentagram":
        keys = {
            **{key: between(8, 10) for key in ("physique", "agility", "dexterity")},
            **{key: between(3, 8) for key in ("melee", "acrobatics")},
            "toughness": between(40, 50),
            "protection": between(7, 9),
            "strength_bonus": 0,
            "weapons": [{"name": f"Claw {name}", "damage": 2}],
        }
    else:
        keys = {
            "life": between(900, 999),
            "endurance": 0,
            "armour": between(1, 3),
            "improvements": {"melee": between(0, 2)},
            "weapons": [{"name": f"Claw {name}"}],
        }
    return keys | {"notes": name}


def lurker(system, rng):
    """It may have the name of a foe in sight, and be larger, or quick enough to go twice."""
    odd = {"dnd5e": {"size": "large"}, "pentagram": {"initiative_bonus": 12}, "system16": {}}
    name = rng.choice(["Goblin", "Orc", "orc", f"{MARK}{rng.randrange(9)}"])
    keys = monster(system, rng) | rng.choice([{}, odd[system]])
    return keys | {"name": name, "count": rng.randint(1, 2), "secret": True}


class Twin:
    def __init__(self, system, ground, rng, has_secrets):
        self.system, self.rng, self.has_secrets = system, rng, has_secrets
        pairs = zip(("Ann", "Bo"), HEROES[system], strict=True)
        heroes = [{"name": name, **keys} for name, keys in pairs]
        foes = [{"name": name, **monster(system, rng)} for name in ("Goblin", "Goblin", "Orc")]
        sides = [
            {"name": "Party", "players": True, "fighters": heroes},
            {"name": "Foes", "fighters": foes},
        ]
        for _ in range(rng.randint(1, 2) * has_secrets):
            foes.insert(rng.randint(0, len(foes)), lurker(system, rng))
        for number in range(rng.randint(0, 2) * has_secrets):
            side = {"name": f"{MARK} side {number}", "fighters": [lurker(system, rng)]}
            sides.insert(rng.randint(0, len(sides)), side)
        name = f"{MARK} {rng.randrange(99)} kp"
        plan = from_data({"system": system, "name": name, "sides": sides, **ground}, name)
        self.fight = LiveFight.start(plan, seed=rng.randrange(999))

    def open(self):
        return [fighter for fighter in self.fight.fighters if not fighter.secret]

    def secret(self):
        return [fighter for fighter in self.fight.fighters if fighter.secret]

    def view(self, lang="en"):
        return view_of(self.fight, lang, "word").model_dump()

    def place_of(self, id):
        """Among those in sight. It is the same in both twins, as ids are not."""
        return next((n for n, fighter in enumerate(self.open()) if fighter.id == id), None)

    def stand_back(self):
        """Out of everyone's way."""
        for n, fighter in enumerate(self.secret()):
            if fighter.square:
                self.fight.override.move(fighter.id, 400 + 9 * n, self.rng.randint(-300, 300))

    def options(self):
        """By a key that is the same in both twins."""
        found = {}
        for option in self.fight.question.options:
            if option.fighter is None:
                found[re.sub(rf"{MARK}\d+", "", option.label)] = option
            elif (place := self.place_of(option.fighter)) is not None:
                found[f"{option.verb} fighter {place}"] = option
        return {key: option for key, option in found.items() if not TELLING.search(key)}

    def answer_in_secret(self, ranks):
        """Answer, if the twin need not be asked the same. `ranks` are the open ones' dice."""
        fight, asked = self.fight, self.fight.question
        if asked.why in ("initiative tie", "turn order"):
            names = {f.name: ranks[n] for n, f in enumerate(self.open())}
            if asked.why == "turn order":
                names = {"Party": ranks[0], "Foes": ranks[1]}
            taken = {names[name] for name in asked.among if name in names}
            free = [n for n in range(1, 21 if self.system == "dnd5e" else 7) if n not in taken]
            self.rng.shuffle(free)
            fight.roll([names.get(name) or free.pop() for name in asked.among])
        elif asked.owner and fight[asked.owner].secret:
            quiet = [option for option in asked.options if option.label in QUIET]
            if asked.kind == "roll":
                fight.roll()
            else:
                fight.choose(self.rng.choice(quiet) if quiet else None)
        elif asked.why == "change intent" and self.is_first(fight[asked.owner].side):
            fight.choose("no")
        else:
            return False
        return True

    def is_first(self, side):
        order = (self.fight[id] for id in self.fight.order)
        return next(f.side for f in order if not f.secret and f.fate == "standing") == side

    def meddle_in_secret(self):
        rng, override = self.rng, self.fight.override
        foe = rng.choice([fighter for fighter in self.open() if not fighter.player])
        ways = [lambda: override.add_condition(foe.id, f"{MARK} {rng.randrange(99)}")]
        if self.system == "dnd5e":
            ways.append(lambda: override.set(foe.id, "ac", rng.randint(12, 17)))
        if self.has_secrets and self.fight.round:
            one = rng.choice(self.secret())
            ways += [
                lambda: override.heal(one.id, 1),
                lambda: override.add_condition(one.id, CONDITIONS[self.system]),
                lambda: self.fill_the_log(one),
                lambda: self.bring_in(one),
            ]
        rng.choice(ways)()

    def fill_the_log(self, fighter):
        with self.fight.together():
            for _ in range(30):
                self.fight.override.add_condition(fighter.id, MARK)

    def bring_in(self, beside):
        far = {"at": [600, 9 * len(self.fight.fighters)]} if beside.square else {}
        self.fight.override.add(lurker(self.system, self.rng) | far, beside.side)

    def view_with_someone_close(self):
        """The rules would soon make it tell, so it is taken back."""
        with recorder_of(self.fight).together(keep=False):
            one, hero = self.rng.choice(self.secret()), self.open()[0]
            if self.system == "pentagram":
                self.fight.override.add_condition(hero.id, "engaged", source=one.id)
            elif hero.square:
                self.fight.override.move(one.id, hero.square[0] - 3, hero.square[1])
            return self.view()["fighters"]

    def meddle(self, rng):
        """`rng` is the same for both twins."""
        fight, one = self.fight, rng.choice(self.open())
        way = rng.choice(["damage", "condition", "health", "add"])
        if way == "damage":
            fight.override.damage(one.id, rng.randint(1, 2))
        elif way == "condition":
            fight.override.add_condition(one.id, CONDITIONS[self.system])
        elif way == "health" and self.system in HEALTH and not one.player:
            now, most = HEALTH[self.system]
            share = rng.choice([0.15, 0.4, 0.8]) + self.rng.uniform(0, 0.08)
            fight.override.set(one.id, now, int(share * one.numbers[most]))
        elif way == "add" and len(self.open()) < 6:
            at = {"at": [rng.randint(-9, 9), 12]} if one.square else {}
            name = rng.choice(["Goblin", "Orc"])
            fight.override.add(monster(self.system, self.rng) | at | {"name": name}, "Foes")

    def faces_for(self, rng):
        """A d20 is very low or very high, and a monster's pool has one success or none."""
        asked, faces = self.fight.question, []
        # Saves mostly fail, so that what they are against takes hold.
        high = rng.random() < (0.1 if asked.why == "saving throw" else 0.6)
        pools = asked.dice.split(" vs ")
        for pool, id in zip(pools, (asked.owner, asked.target), strict=False):
            for count, sides in re.findall(r"(\d*)d(\d+)", pool):
                count, sides, dice = int(count or 1), int(sides), random.Random(rng.random())
                if sides == 20:
                    faces += [19 if high else 2] * count
                elif self.system != "pentagram":
                    faces += [dice.randint(1, min(sides, 3)) for _ in range(count)]
                elif self.fight[id].player or asked.why == "damage":
                    faces += [dice.choice([2, 10]) for _ in range(count)]
                else:
                    faces += [dice.choice([1, 10]), *[10] * (count - 1)]
        return faces


def play(system, ground, seed, answers):
    """The views that both twins gave."""
    rng = random.Random(f"{system} {seed}")
    twins = [
        Twin(system, ground, random.Random(rng.random()), has_secrets)
        for has_secrets in (seed % 3 > 0, True)
    ]
    starts = [[(f["id"], f["square"]) for f in twin.view()["fighters"]] for twin in twins]
    assert starts[0] == starts[1]
    views, pauses = [], []
    for twin in twins:
        twin.stand_back()
    for _ in range(answers):
        ranks = rng.sample(range(1, 7), 6)
        looks = []
        for twin in twins:
            if twin.rng.random() < 0.15:
                twin.meddle_in_secret()
            while True:
                view, why = twin.view(), twin.fight.question.why
                if not twin.answer_in_secret(ranks):
                    break
                pauses.append((len(views), why, view))
            looks.append(view)
        one, other = twins
        assert looks[0] == looks[1]
        assert one.fight.question.why == other.fight.question.why
        views.append(view)
        if rng.random() < 0.1:
            lang = rng.choice(["sv", "nb"])
            assert one.view(lang) == other.view(lang)
            assert other.view_with_someone_close() == view["fighters"]
        asked, seed = one.fight.question, rng.random()
        if rng.random() < 0.1 and one.fight.round:
            for twin in twins:
                twin.meddle(random.Random(seed))
        elif asked.kind == "roll":
            for twin in twins:
                twin.fight.roll(twin.faces_for(random.Random(seed)))
        else:
            keys = sorted(one.options().keys() & other.options().keys())

            keen = [key for key in keys if re.match("attack|cast|do |end turn", key)]
            key = rng.choice(keen if keen and rng.random() < 0.8 else keys)
            for twin in twins:
                twin.fight.choose(twin.options()[key])
    return views, pauses


@pytest.mark.parametrize("system", ["dnd5e", "pentagram", "system16"])
@pytest.mark.parametrize(
    ("seed", "ground"), list(enumerate([{"distance": 5}, {}, {"distance": 10}]))
)
def test_fights_that_differ_only_in_what_is_secret_look_the_same(system, seed, ground):
    views, pauses = play(system, ground, seed, answers=70)
    assert views[-1]["round"] > 1
    assert MARK.lower() not in json.dumps([views, pauses]).lower()
    # While only someone secret is asked, it looks like the moment before or the one after.
    for at, why, view in pauses:
        near = views[max(at - 1, 0) : at + 1]
        assert view["round"] in [each["round"] for each in near]
        assert view["turn"] or not view["round"] or why == "turn order"
        # Those who act between two sides' changes of intent may be asked nothing.
        assert view["turn"] in [None, *(each["turn"] for each in near)] or why == "change intent"
        if view["turn"] in ("ann", "bo") and why in ("act", "action", "intent"):
            assert view["prompt"].startswith(f"What does {view['turn'].title()} ")
        assert all(any(line in each["log"] for each in near) for line in view["log"])
