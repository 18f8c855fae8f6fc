"""One attack in each system, against the rules written out again for Icepool."""

import json
from collections import Counter
from itertools import product

import pytest
from icepool import Die, d4, d6, d8, d10, d20

import holmgang
from commands import run
from holmgang.analysis.exact import attack
from scripted import encounter
from solved import chances_of, exactly

SWORD = {"name": "Sword", "to_hit": 5, "damage": "1d8+3 slashing"}
BOW = {"name": "Bow", "to_hit": 5, "damage": "1d8+3 piercing", "range": "30/60"}
BEST, WORST = d20.highest(2), d20.lowest(2)


def fifth(ann=(), orc=(), **keys):
    ann = {"name": "Ann", "attacks": [SWORD, BOW], **dict(ann)}
    return encounter("dnd5e", ann, {"name": "Orc", "ac": 15, "hp": 10, **dict(orc)}, **keys)


def blow(die=d20, needs=10, hit=d8 + 3, critical=2 @ d8 + 3):
    return die.map(lambda face: critical if face == 20 else hit if face >= needs else 0)


def check(odds, harm, health=10):
    assert odds.harm == exactly(chances_of(harm))
    assert odds.mean_harm == exactly(float(harm.mean()))
    assert odds.drop == exactly(float((harm >= health).probability(True)))


def kinds(odds):
    return odds.miss, odds.hit, odds.critical


@pytest.mark.parametrize(
    ("fight", "asked", "die", "needs"),
    [
        ({}, {}, d20, 10),
        ({"orc": {"conditions": "prone"}}, {}, BEST, 10),
        ({"ann": {"conditions": "poisoned"}}, {}, WORST, 10),
        ({"ann": {"conditions": "poisoned"}, "orc": {"conditions": "prone"}}, {}, d20, 10),
        ({"orc": {"ac": 40}}, {}, d20, 20),
        ({"orc": {"ac": 1}}, {}, d20, 2),
        ({"orc": {"cover": "half"}, "distance": 30}, {"weapon": "Bow"}, d20, 12),
        ({"orc": {"cover": "three_quarters"}, "distance": 30}, {"weapon": "bow"}, d20, 15),
        ({"orc": {"cover": "total"}, "distance": 30}, {"weapon": "Sword"}, d20, 10),
        ({"distance": 30}, {"weapon": "Bow", "distance": 31}, WORST, 10),
        ({"distance": 30}, {"weapon": "Bow", "distance": 5}, WORST, 10),
        ({"distance": 500}, {"weapon": "Bow", "distance": 10}, d20, 10),
        ({"distance": 500}, {"weapon": "Bow"}, WORST, 10),
        ({}, {"weapon": "Bow"}, d20, 10),
        ({"map": "1...=2"}, {"weapon": "Bow"}, d20, 12),
        ({"map": "1.#.2\n....."}, {}, d20, 10),
    ],
)
def test_the_fifth_edition_roll(fight, asked, die, needs):
    odds = holmgang.attack_odds(fifth(**fight), "Ann", **asked)
    miss, critical = float(die.probability("<", needs)), float(die.probability(20))
    assert kinds(odds) == exactly((miss, 1 - miss - critical, critical))
    check(odds, blow(die, needs))


def test_a_hit_on_the_helpless_is_critical():
    odds = holmgang.attack_odds(fifth(orc={"conditions": "paralyzed"}), "Ann")
    assert kinds(odds) == exactly((0.45**2, 0, 1 - 0.45**2))
    check(odds, blow(BEST, hit=2 @ d8 + 3))


def test_each_type_of_damage_meets_its_own_defence():
    sword = SWORD | {"damage": "1d8+3 slashing + 1d4 fire + 1d4 cold"}
    orc = {"resistances": "slashing", "vulnerabilities": "fire", "immunities": "cold"}
    odds = holmgang.attack_odds(fifth({"attacks": [sword]}, orc), "Ann")
    check(odds, blow(hit=(d8 + 3) // 2 + d4 * 2, critical=(2 @ d8 + 3) // 2 + (2 @ d4) * 2))


def test_a_rider_is_saved_against_and_not_doubled():
    venom = {"save": "con", "dc": 11, "half": True, "damage": "2d6 poison"}
    odds = holmgang.attack_odds(fifth({"attacks": [SWORD | {"on_hit": venom}]}), "Ann")
    poison = Die([2 @ d6, (2 @ d6) // 2])
    check(odds, blow().map(lambda damage: damage + poison if 0 < damage < 10 else damage))


def test_temporary_hit_points_and_old_wounds_count_towards_the_drop():
    check(holmgang.attack_odds(fifth(orc={"current_hp": 3, "temp_hp": 4}), "Ann"), blow(), 7)


def test_rolled_hit_points():
    meeting = fifth(orc={"hp": "2d8"}, rulings={"monster_hit_points": "rolled"})
    check(holmgang.attack_odds(meeting, "Ann"), blow(), 2 @ d8)


@pytest.mark.parametrize(("tactics", "turned"), [("smart", 0.25), ("plain", 0)])
def test_shield_turns_a_hit_if_the_tactics_cast_it(tactics, turned):
    mage = {"spellcasting": {"ability": "int", "spells": ["Shield"]}, "tactics": tactics}
    odds = holmgang.attack_odds(fifth(orc=mage), "Ann")
    assert kinds(odds) == exactly((0.45 + turned, 0.5 - turned, 0.05))
    assert odds.outcomes.get("turned by Shield", 0) == exactly(turned)
    check(odds, blow(needs=10 + 20 * turned))


def test_the_name_of_a_count_stands_for_the_first_of_them():
    odds = holmgang.attack_odds(fifth({"count": 2}, {"count": 3}), "ann", "orc-3")
    assert (odds.attacker, odds.target, odds.weapon) == ("Ann 1", "Orc 3", "Sword")


@pytest.mark.parametrize(
    ("fight", "asked", "complaint"),
    [
        ({}, {"target": "Ork"}, "did you mean 'Orc'"),
        ({}, {"target": "Ann"}, "needs someone else"),
        ({}, {"weapon": "Axe"}, "choose from Sword, Bow"),
        ({}, {"distance": 10}, "give the file a distance"),
        ({"map": "1...2"}, {"weapon": "Bow", "distance": 10}, "on a map"),
        ({"ann": {"attacks": []}}, {}, "has no attack"),
        ({"distance": 30}, {"weapon": "Bow", "distance": 61}, "at most 60, not 61"),
        ({"distance": 30}, {"distance": 0}, "above 0"),
        ({"distance": 30}, {"distance": float("nan")}, "not nan"),
        ({"distance": 30, "orc": {"cover": "total"}}, {"weapon": "Bow"}, "total cover"),
    ],
)
def test_an_attack_that_cannot_be_made(fight, asked, complaint):
    with pytest.raises(holmgang.InputError, match=complaint):
        holmgang.attack_odds(fifth(**fight), "Ann", **asked)


def test_an_attack_with_too_many_outcomes_is_refused(monkeypatch):
    monkeypatch.setattr(attack, "MOST_RUNS", 10)
    with pytest.raises(holmgang.InputError, match="too many outcomes"):
        holmgang.attack_odds(fifth(), "Ann")


def system16(bo=(), **keys):
    asa = {"name": "Asa", "improvements": {"accuracy": 1}}
    asa["weapons"] = ["Club", {"name": "Bow", "kind": "shot"}]
    return encounter("system16", asa, {"name": "Bo", "armour": 2, **dict(bo)}, **keys)


@pytest.mark.parametrize(
    ("bo", "asked", "needs"),
    [
        ({}, {}, 12),
        ({"cover": 5}, {}, 17),
        ({"cover": 15}, {}, 20),
        ({}, {"weapon": "Bow", "distance": 30}, 11),
        ({}, {"weapon": "Bow"}, 13),
        ({"shield": 1}, {"weapon": "Bow", "distance": 61}, 17),
    ],
)
def test_system16_with_rolled_health(bo, asked, needs):
    odds = holmgang.attack_odds(system16(bo, distance=40), "Asa", **asked)
    miss, hit = (needs - 2) / 20, (20 - needs) / 20
    outcomes = {"fumble": 0.05, "miss": miss, "hit": hit, "perfect hit": 0.05}
    assert odds.outcomes == exactly({name: p for name, p in outcomes.items() if p})
    assert kinds(odds) == exactly((0.05 + miss, hit, 0.05))
    check(odds, blow(needs=needs, hit=d6, critical=d6 * 2), d6 + d6)


def test_system16_hits_the_willing_with_no_roll():
    odds = holmgang.attack_odds(system16({"willing": True, "endurance": 1, "life": 3}), "Asa")
    assert kinds(odds) == exactly((0, 1, 0))
    check(odds, d6, 4)


def opposed(dice, skill, their_dice, their_skill, ties_to_attacker=False, by_margin=False):
    """Every throw of both pools. The key is whether the attacker wins, and the edge."""

    def throws(dice, skill):
        kept = ([f for f in faces if f <= skill] for faces in product(range(1, 11), repeat=dice))
        return Counter((len(faces), max(faces, default=0)) for faces in kept).items()

    ways = Counter()
    for (ours, times), (theirs, more) in product(
        throws(dice, skill), throws(their_dice, their_skill)
    ):
        won = ours[0] > 0 and (ours > theirs or (ours == theirs and ties_to_attacker))
        edge = ours[0] - (theirs[0] if by_margin else max(1, theirs[0]))
        ways[won, edge if won else theirs[0] - ours[0]] += times * more
    return Die(ways)


def by_name(outcomes):
    return {
        f"{'attacker' if won else 'defender'} wins{f' with {edge} edge' * (edge > 0)}": chance
        for (won, edge), chance in chances_of(outcomes).items()
    }


def wounds(dice, protection):
    through = dice @ (d10 > min(protection, 8))
    return through.map(lambda count: max(count, dice - protection))


@pytest.mark.parametrize(
    ("bo", "weapon", "attack_pool", "defence_pool", "per_edge"),
    [
        ({}, "Axe", (4, 5), (3, 4), 3),
        ({"stress": 2}, "Axe", (4, 5), (2, 4), 3),
        ({"aware": False}, "Axe", (4, 5), (0, 1), 3),
        # A shot from 30 m loses a die, a duck under it two, and strength adds nothing.
        ({"agility": 4}, "Bow", (2, 6), (2, 4), 2),
    ],
)
def test_pentagram_defence_edge_and_wounds(bo, weapon, attack_pool, defence_pool, per_edge):
    axe = {"name": "Axe", "damage": 3, "bonus_damage": 2}
    asa = {"name": "Asa", "physique": 4, "melee": 5, "shooting": 6, "strength_bonus": 1}
    asa["weapons"] = [axe, axe | {"name": "Bow", "kind": "shot"}]
    bo = {"name": "Bo", "melee": 4, "protection": 4, "toughness": 3, "weapons": [axe], **bo}
    odds = holmgang.attack_odds(encounter("pentagram", asa, bo, distance=30), "Asa", "Bo", weapon)
    outcomes = opposed(*attack_pool, *defence_pool)
    hits = float(outcomes.marginals[0].probability(True))
    assert odds.outcomes == exactly(by_name(outcomes))
    assert kinds(odds) == exactly((1 - hits, hits, 0))
    check(odds, outcomes.map(lambda won, edge: wounds(3 + per_edge * edge, 4) if won else 0), 4)


@pytest.mark.parametrize("flags", [(), ("--ties-to-attacker",), ("--edge-by-margin",)])
@pytest.mark.parametrize("pools", [(3, 5, 2, 7), (2, 10, 3, 10), (3, 4, 0, 1), (0, 4, 2, 4)])
def test_pool_against_pool(pools, flags):
    dice, skill, their_dice, their_skill = pools
    rulings = "--ties-to-attacker" in flags, "--edge-by-margin" in flags
    done = run("pools", f"{dice}@{skill}", f"{their_dice}@{their_skill}", *flags, "--json")
    printed = json.loads(done.stdout)

    def wins(dice, their_dice):
        outcomes = opposed(dice, skill, their_dice, their_skill, *rulings)
        return float(outcomes.marginals[0].probability(True))

    assert printed["outcomes"] == exactly(by_name(opposed(*pools, *rulings)))
    assert printed["attacker_wins"] == exactly(wins(dice, their_dice))
    assert printed["table"][1][:4] == exactly([wins(2, theirs) for theirs in range(4)])


def test_the_pools_chart():
    rows = [line.split() for line in run("pools", "1@5", "0@1").stdout.splitlines()]
    assert ["attacker", "wins", "50.00%", "█" * 30] in rows
    assert ["2", "75.0%"] in [row[:2] for row in rows]


@pytest.mark.parametrize("pool", ["4", "4@0", "4@11", "41@5", "4d10", ""])
def test_a_pool_that_cannot_be_read(pool):
    done = run("pools", "4@5", pool)
    assert (done.returncode, "such as 4@5" in done.stderr) == (2, True)


def test_the_command():
    """A longbow's +5 against a goblin's armour class of 15 and 7 hit points."""
    asked = ["--attack", "Tove", "--target", "Goblin 2", "--with", "longbow", "--distance", 200]
    printed = json.loads(run("odds", "example:ambush", *asked, "--json").stdout)
    harm = blow(WORST)
    assert (printed["target"], printed["distance"]) == ("Goblin 2", 200)
    assert printed["harm"] == exactly({str(n): p for n, p in chances_of(harm).items()})
    assert printed["drop"] == exactly(float(harm.probability(">=", 7)))
    shown = run("odds", "example:ambush", *asked).stdout
    assert "Goblin 2 with Longbow, from 200 ft" in shown
    assert "It hits 30.25% of the time" in shown


def test_a_target_needs_an_attacker():
    done = run("odds", "example:ambush", "--target", "Ogre")
    assert (done.returncode, "need --attack" in done.stderr) == (2, True)
