"""Scripted fifth-edition fights. Each is told in every language as it goes."""

from holmgang.report.narration.registry import narrator_for
from holmgang.systems.dnd5e.model import events, flags
from scripted import Played, encounter

SWORD = {"name": "Sword", "to_hit": 5, "damage": "1d8+3 slashing"}
BOW = {"name": "Bow", "to_hit": 5, "damage": "1d6 piercing", "range": "30/60"}
STRAIGHT, ADVANTAGE, DISADVANTAGE = "d20", "2d20kh1", "2d20kl1"
END = "end turn"
# With the sword against armour class 15.
HIT, MISS = 10, 9


def fighter(name, **keys):
    attacks = {} if "weapons" in keys else {"attacks": [SWORD]}
    return {"name": name, "ac": 15, "hp": 50, **attacks, **keys}


def ann(**keys):
    return fighter("Ann", **keys)


def bo(**keys):
    return fighter("Bo", **keys)


def orc(**keys):
    return fighter("Orc", **keys)


def rat(**keys):
    return fighter("Rat", **keys)


def caster(*spells, name="Ann", level=3, **keys):
    """Wisdom 16, so up to level 4 its spells have +5 to hit and DC 13."""
    casting = {"ability": "wis", "spells": list(spells)}
    return fighter(name, level=level, abilities={"wis": 16}, spellcasting=casting, **keys)


def hex_of(**effect):
    """An action, taken with `do Hex`, that needs no roll unless the effect names a save."""
    return [{"name": "Hex", "range": 100, **effect}]


def own(**keys):
    """An action on its user, taken with `do Trick`."""
    return [{"name": "Trick", **keys}]


def always(**modifiers):
    return [{"name": "Gift", "time": "always", **modifiers}]


def sword(*riders, **keys):
    return [{**SWORD, "on_hit": list(riders), **keys}]


def players(*fighters):
    return {"players": True, "fighters": list(fighters)}


class Table(Played):
    def then(self, script):
        # Those who may be summoned are played as their masters are.
        for place, reserve in list(enumerate(self.fight.roster))[len(self.names) :]:
            self.names.append(reserve.setup.name)
            self.by_hand |= {place} if reserve.setup.master in self.by_hand else set()
        before = len(self.fight.events)
        super().then(script)
        setting = (self.encounter.system, self.names, self.encounter.sides)
        for lang in ("en", "sv", "nb"):
            narrator = narrator_for(*setting, lang)
            for event in self.fight.events[before:]:
                texts = [line.text for line in narrator.lines(event)]
                assert texts, event
                for text in texts:
                    assert text.strip(), event
                    assert not any(junk in text for junk in ("{", "None", "\n")), text
        return self

    def do(self, *script):
        return self.then(script)

    def attack(self, target, *dice, using="Sword"):
        return self.do(f"attack {using}", target, *dice)

    def until(self, name):
        """End this turn and those that follow, up to that fighter's next."""
        self.do(END)
        while self.turn != name:
            self.do(END)
        return self

    def walk(self, x, y, *script):
        return self.do("move", f"to {x},{y}", *script)

    def hp(self, *names):
        return [self[name].hp for name in names]

    def has(self, name):
        """The names of what lasts on it."""
        return {active.status.name for active in self[name].active_statuses}

    def rest(self, long):
        self.fight.over = False
        self.fight.rest(long)
        return self.do()

    @property
    def turn(self):
        return self.names[self.fight.turn.who]

    @property
    def dice(self):
        """The notation of the roll that the fight is waiting for."""
        assert self.waiting_for, "the fight is over"
        assert not self.offered, f"{self.waiting_for} is a choice"
        return self.waiting_for.split()[-1]

    @property
    def d20(self):
        return self.dice.replace("-", "+").split("+")[0]

    def place(self, name):
        return self[name].x, self[name].y

    def conditions(self, name):
        return set(flags.conditions_in(self[name].flags))

    def fate(self, name):
        return ("standing", "stable", "dying", "dead", "fled", "removed", "lost")[self[name].fate]

    def last(self, kind):
        return self.events(getattr(events, kind))[-1]

    def noted(self, what):
        return [self.names[event.who] for event in self.events(events.Noted) if event.what == what]

    def reach(self):
        """How many feet the fighter whose turn it is can still walk westwards. It stays put."""
        if "move" not in self.offered:
            return 0
        x, y = self.place(self.turn)
        squares = [label[3:].split(",") for label in self.do("move").offered]
        self.do(f"to {x},{y}")
        return 5 * max(x - int(other) for other, _ in squares)


def opening(*sides, auto=(), **keys):
    """A fight before its first die. All but those in `auto` are played by hand."""
    built = encounter("dnd5e", *sides, **keys)
    names = [fighter.name for fighter in built.fighters if fighter.name not in auto]
    return Table(built, [], [*names, "game master"])


def start(*sides, **keys):
    """A fight at its first turn, with turns in file order. Any `at` puts it on open ground."""
    entries = []
    initiative = 100
    for side in sides:
        if "fighters" not in side:
            side = {"fighters": side if isinstance(side, list) else [side]}
        fighters = []
        for entry in side["fighters"]:
            initiative -= 1
            fighters.append({"initiative": initiative, **entry})
            if "at" in entry and "map" not in keys:
                keys.setdefault("distance", 30)
        entries.append({**side, "fighters": fighters})
    table = opening(*entries, **keys)
    while ": initiative " in table.waiting_for:
        table.then([1] if table.d20 == STRAIGHT else [1, 1])
    return table
