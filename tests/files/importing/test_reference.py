"""Real files, and the whole reference document, against the bestiary."""

import json

import pytest

import holmgang
from folders import ROOT
from holmgang.files.dnd5e.bestiary import monsters

OUTSIDE = ROOT.parent / "shared/outside"
outside = pytest.mark.skipif(not OUTSIDE.exists(), reason="needs the sample files")


def stories(fighter):
    party = [
        {"class": character_class, "level": 5}
        for character_class in ("fighter", "cleric", "wizard")
    ]
    sides = [
        {"name": "Party", "players": True, "fighters": party},
        {"name": "Foes", "fighters": [fighter | {"name": "Foe", "count": 2}]},
    ]
    encounter = holmgang.loads(json.dumps({"system": "dnd5e", "distance": 30, "sides": sides}))
    return [str(holmgang.fight(encounter, seed)) for seed in (1, 2)]


@outside
@pytest.mark.parametrize(
    ("sample", "monster"),
    [
        ("markdown/umby-goblin.md", "goblin"),
        ("markdown/umby-lich.md", "lich"),
        ("markdown/umby-adult-red-dragon.md", "adult red dragon"),
        ("plain-text/bandit-capitain.txt", "bandit captain"),
        ("plain-text/ice-mephit.txt", "ice mephit"),
        ("plain-text/mage.txt", "mage"),
        ("plain-text/red-dragon-adult.txt", "adult red dragon"),
        ("homebrewery/centaur-legacy.md", "centaur"),
        ("homebrewery/centaur-v3.md", "centaur"),
        ("fantasy-statblocks/readme-example-1.md", "ancient black dragon"),
        ("fantasy-statblocks/readme-example-2.md", "ancient black dragon"),
    ],
)
def test_a_real_file_fights_as_the_bestiarys_monster(sample, monster):
    [fighter] = holmgang.import_fighters(OUTSIDE / "stat-blocks" / sample).fighters
    # Two samples have a made-up trait, which the story would name as ignored.
    made_up = ("Second Thing", "Appended Trait")
    ignored = [name for name in fighter.entry.get("ignored", []) if name not in made_up]
    assert stories(fighter.entry | {"ignored": ignored}) == stories({"use": monster})


def as_statblock(block):
    """The bestiary's words under the keys of Fantasy Statblocks."""
    keys = {"name": block.name, "size": block.size, "type": block.type, "cr": block.cr}
    keys |= {"ac": block.armour, "hp": block.hp, "hit_dice": block.hit_dice, "speed": block.speed}
    keys |= {"stats": list(block.abilities.values()), "senses": block.senses}
    keys |= {
        "saves": block.saves,
        "skillsaves": block.skills,
        "damage_immunities": block.immunities,
    }
    for part in ("traits", "actions", "legendary_actions"):
        keys[part] = [
            {"name": f"{f.name} ({f.usage})" if f.usage else f.name, "desc": f.text}
            for f in getattr(block, part)
        ]
    return f"```statblock\n{json.dumps(keys, indent=1)}\n```"


@pytest.mark.parametrize("monster", ["adult-black-dragon", "priest"])
def test_a_statblock_fights_as_the_bestiarys_monster(monster):
    note = as_statblock(monsters.block_for(monster))
    [fighter] = holmgang.import_fighters(note.encode()).fighters
    assert stories(fighter.entry) == stories({"use": monster})


def numbers_of(entry):
    attacks = [
        [attack.get(key) for key in ("to_hit", "damage", "reach", "range")]
        for attack in entry["attacks"]
    ]
    return entry["ac"], entry["hp"], entry["abilities"], sorted(attacks, key=str)


@outside
def test_the_whole_reference_document():
    found = holmgang.import_fighters(OUTSIDE / "srd/srd-5.1.md")
    entries = {fighter.name: fighter.entry for fighter in found.fighters}
    # Its hit points are "half the hit point maximum of its summoner".
    assert [failure.key for failure in found.failures] == ["Avatar of Death"]
    assert len(entries) == 318
    # The bestiary lacks it, so these numbers are from the page.
    fly = entries.pop("Giant Fly")
    assert (fly["ac"], fly["hp"], fly["attacks"]) == (11, 19, [])
    assert list(fly["abilities"].values()) == [14, 13, 13, 2, 10, 3]
    called = {"Elf, Drow": "Drow", "Gnome, Deep (Svirfneblin)": "Deep Gnome"}
    differing = [
        name
        for name, entry in entries.items()
        if numbers_of(entry) != numbers_of(monsters.entry_for(called.get(name, name)))
    ]
    # This copy prints 148 hit points, where the bestiary has 178.
    assert (differing, entries["Horned Devil"]["hp"]) == (["Horned Devil"], 148)
