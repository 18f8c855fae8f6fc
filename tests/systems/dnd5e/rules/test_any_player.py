"""Whatever legal answers are given, a fight goes on, can be saved, and can be told."""

import random
import re

import pytest

from fifth import BOW, SWORD, caster, fighter, hex_of, opening, players
from holmgang.files.dnd5e.catalogues.spells import catalogue
from holmgang.files.encounter import new_fight
from holmgang.systems.dnd5e.model import constants

SPELLS = [spell["name"] for spell in catalogue("spells").values() if spell.get("level", 0) <= 2]
GRAB = {**SWORD, "name": "Grab", "on_hit": {"conditions": "grappled", "escape_dc": 12}}
TRIP = {**SWORD, "reach": 10, "on_hit": {"save": "str", "dc": 12, "conditions": "prone"}}
WEAPONS = [{"name": "dagger", "count": 2}, "spear", "light crossbow", "glaive", "shortsword"]


def anyone(luck, name):
    conditions = luck.sample(constants.CONDITIONS[:-1], luck.randint(1, 2))
    keys = {
        "hp": luck.randint(5, 25),
        "multiattack": luck.randint(1, 2),
        "cover": luck.choice(["none", "none", "half", "total"]),
        "sneaking": luck.random() < 0.2,
        "morale": luck.choice([None, 0.3]),
        "tactics": luck.choice(["plain", "smart", "smart"]),
        "traits": luck.sample(["Cunning Action", "Pack Tactics", "Magic Resistance"], 1),
    }
    curse = hex_of(conditions=conditions, rounds=2, time="bonus_action", uses=2)
    return luck.choice(
        [
            caster(*luck.sample(SPELLS, 6), name=name, items="Potion of Healing", **keys),
            fighter(name, weapons=luck.sample(WEAPONS, 2), shield=luck.random() < 0.2, **keys),
            fighter(name, attacks=luck.sample([GRAB, TRIP, BOW], 2), actions=curse, **keys),
        ]
    )


def any_answer(table, luck):
    if table.offered:
        assert len(set(table.offered)) == len(table.offered)
        lively = [label for label in table.offered if label.startswith(("attack", "cast", "ready"))]
        return [luck.choice(lively if lively and luck.random() < 0.5 else table.offered)]
    dice = re.findall(r"(\d*)d(\d+)", table.dice)
    return [luck.randint(1, int(sides)) for count, sides in dice for _ in range(int(count or 1))]


@pytest.mark.parametrize("seed", range(24))
def test_any_legal_player_can_play_save_and_be_told(seed):
    """The script also holds the tactics, which play the others, to the options."""
    luck = random.Random(seed)
    names = ["Ann", "Bo", "Orc", "Rat"]
    fighters = [{**anyone(luck, name), "initiative": 20 * luck.random() // 1} for name in names]
    table = opening(
        players(*fighters[:2]),
        fighters[2:],
        auto=[name for name in names if luck.random() < seed % 3 / 2],
        distance=luck.choice([None, 5, 20, 50]),
        round_limit=6,
        rulings={
            "preset": luck.choice(["reference", "guide"]),
            "diagonals": luck.choice(["five_feet", "alternating"]),
            "flanking": luck.random() < 0.5,
        },
    )
    spare = new_fight(table.encounter)
    while not table.fight.over:
        spare.unpack(table.fight.pack())
        table.fight, spare = spare, table.fight
        tie = re.search(r"initiative tie (\d)", table.waiting_for)
        table.then(luck.sample(range(1, 21), int(tie[1])) if tie else any_answer(table, luck))
        for name in names:
            assert 0 <= table[name].hp <= table[name].max_hp
            assert (table[name].hp > 0) == (table.fate(name) in ("standing", "fled"))
            assert min(table[name].uses_left, default=0) >= 0
