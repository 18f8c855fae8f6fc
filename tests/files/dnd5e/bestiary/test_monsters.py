"""The monsters of the reference document."""

import json
from dataclasses import replace

import pytest

import holmgang
from folders import ROOT
from holmgang.files.dnd5e import srd
from holmgang.files.dnd5e.bestiary.monsters import ERRATA, block_of, entry_for
from holmgang.files.dnd5e.catalogues.monster_traits import NO_BEARING
from holmgang.files.dnd5e.statblock import read

INDEXES = list(srd.names("monsters"))
NEWER = ROOT.parent / "shared/outside/srd/monsters-5e-database-5.10.0.json"


def encounter(fighters, foes, **more):
    sides = [{"name": "Us", "fighters": fighters}, {"name": "Them", "fighters": foes}]
    return holmgang.loads(json.dumps({"system": "dnd5e", "sides": sides, **more}))


def records():
    return [srd.record("monsters", index) for index in INDEXES]


@pytest.mark.parametrize("tactics", ["plain", "smart"])
@pytest.mark.parametrize("ground", [{}, {"distance": 40}], ids=["brawl", "open"])
def test_every_monster_fights_and_reports_what_the_bestiary_lists(tactics, ground):
    monsters = holmgang.bestiary()
    assert len(monsters) == 334
    for monster in monsters:
        foe = {"name": "Foe", "hp": 2 * monster.hp, "weapons": ["longsword", "shortbow"]}
        fight = encounter([{"use": monster.name}], [foe], tactics=tactics, round_limit=8, **ground)
        result = holmgang.simulate(fight, fights=2, seed=1, workers=1)
        assert tuple(line.ability for line in result.ignored) == monster.ignored, monster.name


def test_every_named_feature_is_in_exactly_one_state():
    for record, monster in zip(records(), holmgang.bestiary(), strict=True):
        ignored = {line.partition(" (")[0] for line in (*monster.ignored, *monster.simplified)}
        states = [*monster.runs, *monster.no_bearing, *ignored]
        for key in ("special_abilities", "actions", "reactions", "legendary_actions"):
            for feature in record.get(key, []):
                assert states.count(feature["name"].partition(" (")[0]) == 1, monster.name


def test_what_is_said_to_run_is_in_the_fighter():
    absent = set()
    for monster in holmgang.bestiary():
        written = json.dumps(monster.fighter()).lower()
        absent |= {name for name in monster.runs if name.lower() not in written}
    # These are keys or numbers of the attacks, or have become something with another name.
    assert absent == {
        *("Angelic Weapons", "Brute", "Heated Weapons", "Hellish Weapons", "Tail Spike Regrowth"),
        *("Innate Spellcasting", "Invisibility", "Multiattack"),
    }


def test_most_have_nothing_ignored():
    assert sum(not monster.ignored for monster in holmgang.bestiary()) >= 300


@pytest.mark.parametrize("kind", ["traits", "actions", "reactions", "legendary_actions"])
def test_no_paragraph_swallows_a_sentence_in_silence(kind):
    for record in records():
        block = block_of(record)
        longer = [replace(f, text=f"{f.text.rstrip('.')}. It sings.") for f in getattr(block, kind)]
        ignored = read(replace(block, **{kind: longer})).entry.get("ignored", [])
        names = {feature.name.partition(" (")[0] for feature in longer} - set(NO_BEARING)
        assert names <= {line.partition(" (")[0] for line in ignored}, block.name


def test_only_these_have_no_attack():
    unarmed = {index for index in INDEXES if not entry_for(index)["attacks"]}
    assert unarmed == {"frog", "sea-horse", "shrieker", "vampire-mist"}


def test_the_printed_averages_fit_the_dice():
    doubted = [record["index"] for record in records() if read(block_of(record)).warnings]
    # In both it is the average that is wrong, and not the dice.
    assert doubted == ["assassin", "giant-rat-diseased"]


def test_the_fields_agree_with_the_text():
    differing = set()
    for record in records():
        fields = {a["name"].partition(" (")[0]: a for a in record.get("actions", [])}
        for attack in read(block_of(record)).entry["attacks"]:
            action = fields.get(attack["name"], {})
            # The fields have nothing for a weapon that is enlarged or enchanted.
            if "attack_bonus" not in action or "during" in attack:
                continue
            dice = [
                part["damage_dice"] for part in action.get("damage", []) if "damage_dice" in part
            ]
            written = str(attack).replace("'", " ").split()
            if action["attack_bonus"] != attack["to_hit"] or not set(dice) <= set(written):
                differing.add((record["index"], attack["name"]))
    # The first field is wrong. The second holds the damage of a disease, which is not run.
    assert differing == {("ettercap", "Bite"), ("aboleth", "Tentacle")}


def test_each_erratum_changes_something():
    for index in ERRATA:
        entry = entry_for(index)
        assert entry != read(block_of(srd.record("monsters", index))).entry, index
        for key in ("immunities", "condition_immunities", "ignored"):
            assert len(set(entry.get(key, []))) == len(entry.get(key, [])), index


@pytest.mark.skipif(not NEWER.exists(), reason="needs a newer copy of the data")
def test_a_newer_copy_of_the_data_reads_the_same():
    newer = {record["index"]: record for record in json.loads(NEWER.read_bytes())}
    assert set(newer) == set(INDEXES)
    differing = set()
    for record in records():
        ours, theirs = (read(block_of(r)).entry for r in (record, newer[record["index"]]))
        differing |= {
            (record["index"], k) for k in {*ours, *theirs} if ours.get(k) != theirs.get(k)
        }
    # It is among the errata.
    assert differing == {("young-blue-dragon", "speed")}
    assert entry_for("young blue dragon")["speed"] == {"walk": 40, "burrow": 20, "fly": 80}


@pytest.mark.parametrize(
    ("name", "cr", "ac", "hp", "to_hit", "damage"),
    [
        ("goblin", 0.25, 15, 7, 4, "1d6+2 slashing"),
        ("orc", 0.5, 13, 15, 5, "1d12+3 slashing"),
        ("hobgoblin", 0.5, 18, 11, 3, "1d8+1 slashing"),
        ("lizardfolk", 0.5, 15, 22, 4, "1d6+2 piercing"),
        ("ogre", 2, 11, 59, 6, "2d8+4 bludgeoning"),
        ("cult fanatic", 2, 13, 33, 4, "1d4+2 piercing"),
        ("basilisk", 3, 15, 52, 5, "2d6+3 piercing + 2d6 poison"),
        ("veteran", 3, 17, 58, 5, "1d8+3 slashing"),
        ("mage", 6, 12, 40, 5, "1d4+2 piercing"),
        ("adult red dragon", 17, 19, 256, 14, "2d10+8 piercing + 2d6 fire"),
        ("kraken", 23, 18, 472, 17, "3d8+10 piercing"),
    ],
)
def test_well_known_numbers(name, cr, ac, hp, to_hit, damage):
    entry = entry_for(name)
    first = entry["attacks"][0]
    assert (entry["cr"], entry["ac"], entry["hp"]) == (cr, ac, hp)
    assert (first["to_hit"], first["damage"]) == (to_hit, damage)


def test_well_known_abilities():
    wolf = entry_for("wolf")
    assert wolf["attacks"][0]["on_hit"] == [{"save": "str", "dc": 11, "conditions": ["prone"]}]
    assert "Pack Tactics" in wolf["traits"]
    assert "ignored" not in wolf
    assert entry_for("troll")["multiattack"] == ["Bite", "Claw", "Claw"]
    regeneration = {"name": "Regeneration", "amount": 10, "unless": ["acid", "fire"]}
    assert regeneration | {"lingers": True} in entry_for("troll")["traits"]
    assert entry_for("skeleton")["vulnerabilities"] == ["bludgeoning"]
    gore, stomp = entry_for("elephant")["attacks"]
    assert (gore["on_hit"][0]["bonus_attack"], stomp["against"]) == ("Stomp", ["prone"])
    assert "Bound" in entry_for("shield guardian")["ignored"]


def test_a_dragon_runs_in_full():
    dragon = entry_for("adult red dragon")
    fear, breath, detect, tail, wings = dragon["actions"]
    assert (fear["dc"], fear["before_attacks"], fear["immune_after"]) == (19, True, True)
    assert (breath["area"], breath["damage"], breath["recharge"]) == ("60 ft cone", "18d6 fire", 5)
    assert (detect["searches"], tail["makes_attack"]) == (True, "Tail")
    assert (wings["costs"], wings["dc"], wings["damage"]) == (2, 22, "2d6+8 bludgeoning")
    assert "ignored" not in dragon


@pytest.mark.parametrize(
    ("name", "dc", "damage"),
    [
        ("red dragon wyrmling", 13, "7d6 fire"),
        ("black dragon wyrmling", 11, "5d8 acid"),
        ("ancient white dragon", 22, "16d8 cold"),
        ("iron golem", 19, "10d8 poison"),
        ("ice mephit", 10, "2d4 cold"),
    ],
)
def test_garbled_breaths(name, dc, damage):
    breath = next(action for action in entry_for(name)["actions"] if "recharge" in action)
    assert (breath["dc"], breath["damage"]) == (dc, damage)


@pytest.mark.parametrize(("silvered", "can_win"), [(False, False), (True, True)])
def test_only_silver_bites_on_a_werewolf(silvered, can_win):
    sword = {"to_hit": 20, "damage": "60 slashing", "silvered": silvered}
    fight = encounter([{"name": "Hunter", "hp": 60, "attacks": [sword]}], [{"use": "werewolf"}])
    result = holmgang.simulate(fight, fights=10, seed=1, workers=1)
    assert result.sides[0].win == can_win


@pytest.mark.parametrize(
    ("spelt", "index"),
    [
        ("DIRE WOLF", "dire-wolf"),
        ("dire_wolf", "dire-wolf"),
        ("Will-o\u2019-Wisp", "will-o-wisp"),
        ("Werewolf, Wolf Form", "werewolf-wolf"),
        ("werebear", "werebear-hybrid"),
        ("vampire", "vampire-vampire"),
        ("incubus", "succubus-incubus"),
    ],
)
def test_names(spelt, index):
    assert entry_for(spelt) | {"name": ""} == entry_for(index) | {"name": ""}


def test_an_unknown_name_gives_the_nearest():
    with pytest.raises(holmgang.InputError, match="did you mean 'Owlbear'"):
        entry_for("owlbare")


def test_an_entry_is_the_callers_to_change():
    entry_for("shrieker")["condition_immunities"].clear()
    entry_for("goblin")["attacks"][0]["to_hit"] = 99
    assert "deafened" in entry_for("shrieker")["condition_immunities"]
    assert holmgang.bestiary("goblin")[0].fighter()["attacks"][0]["to_hit"] == 4


def test_new_attacks_leave_a_dragons_tail_attack_ignored():
    dragon = {"use": "adult red dragon", "attacks": [{"name": "Gum", "damage": "1d4"}]}
    sides = [{"name": "A", "fighters": [dragon]}, {"name": "B", "fighters": ["Someone"]}]
    fight = holmgang.loads(json.dumps({"system": "dnd5e", "sides": sides}))
    assert "Tail Attack" in [ignored.ability for ignored in fight.ignored]
