"""Markdown, Homebrewery, HTML and Obsidian's notes."""

import textwrap

import pytest

import holmgang
from holmgang.files import library
from pasting import AS_KEYS, GAS, HOUND, imported, keys, only

MARKDOWN = f"""\
## Mire Hound
*Large monstrosity, neutral evil*
___
- **Armor Class** 14 (natural armor)
- **Hit Points:** 45 (6d10 + 12)
- __Speed__: 40 ft., swim 30 ft.

|STR|DEX|CON|INT|WIS|CHA|
|:-:|:-:|:-:|:-:|:-:|:-:|
|18 (+4)|14 (+2)|15 (+2)|6 (&minus;2)|12 (+1)|7 (-2)|

- **Saving Throws** Dex +4, Con +4
- **Damage Resistances** fire; bludgeoning, piercing, and slashing from nonmagical attacks
- **Senses** [darkvision](senses.md#dark) 60 ft., passive [[Skills|Perception]] 11
- **Challenge** 3 (700 XP)

***Regeneration.*** The hound regains 5 hit points at the start of its turn.

### Actions
**Multiattack**. The hound makes two bite attacks.

_**Marsh Gas** (Recharge 5-6)._ {GAS}

***Bite.****Melee Weapon Attack:* +6 to hit, reach 5 ft., one target.
*Hit:* 11 (2d6 + 4) piercing damage.
"""
QUOTED = textwrap.indent(MARKDOWN, "> ", lambda line: True)
V3 = MARKDOWN.replace("- **Armor Class** ", "**Armor Class** :: ").replace("\n\n", "\n:\n")
ROWS = HOUND.replace("Regeneration.", "<b><i>Regeneration.</i></b>").splitlines()
DIALECTS = {
    "Markdown": MARKDOWN,
    "Homebrewery": f"___\n{QUOTED}\nIt haunts the fens.\n\\page",
    "Homebrewery v3": "<style>\n.a {color: red}\n</style>\n{{monster,frame,wide\n"
    + V3.replace("### A", "\\column\n### A")
    + "}}\n{{pageNumber,auto}}\nIt haunts the fens.",
    "Markdown callout": f"> [!statblock]+\n{QUOTED}",
    "Markdown with front matter": f"---\ntags: [bog]\n---\n{MARKDOWN}",
    "Markdown with lore first": MARKDOWN.replace("\n", "\nIt haunts the fens of the north.\n\n", 1),
    "Markdown with headings for names": MARKDOWN.replace("**Multiattack**. ", "#### Multiattack\n"),
    "Markdown with a table": MARKDOWN.replace(
        MARKDOWN[MARKDOWN.index("- **Armor") : MARKDOWN.index("\n|STR")],
        "| AC | HP | Speed |\n|-|-|-|\n| 14 | 45 (6d10 + 12) | 40 ft., swim 30 ft. |\n",
    ),
    "HTML": f"<html><head><title>x</title></head><body><h1>{ROWS[0]}</h1>"
    + "".join(f"<p class='a'>{row}</p>" for row in ROWS[1:])
    + "</body></html>",
}
YAML = f"""\
name: Mire Hound
image: [[hound.png]]
size: Large
type: monstrosity
ac: "14"
hp: 45
hit_dice: 6d10
speed: 40 ft., swim 30 ft.
stats: [18, 14, 15, 6, 12, !!int "7"]
saves:
  - dexterity: 4
  - Con: +4
damage_resistances: fire; bludgeoning, piercing, and slashing from nonmagical attacks
senses: "[darkvision](rules.md) 60 ft., passive Perception 11"
cr: 3
traits:
  - [Regeneration, The hound regains 5 hit points at the start of its turn.]
actions:
  - name: Multiattack
    desc: The hound makes two bite attacks.
  - name: Marsh Gas (Recharge 5-6)
    desc: {GAS}
  - name: Bite
    desc: "*Melee Weapon Attack:* `dice: d20+6` (+6) to hit, reach 5 ft., one target.
      *Hit:* `dice:2d6 + 4|text(11)` (2d6 + 4) piercing damage."
"""


def fenced(yaml, kind="statblock"):
    return f"```{kind}\n{yaml.strip()}\n```\n"


DIALECTS |= {
    "Fantasy Statblocks": f"# A note\n{fenced(YAML)}",
    "Fantasy Statblocks in a callout": "> [!foes]\n" + textwrap.indent(fenced(YAML), "> "),
    "Fantasy Statblocks as front matter": f"---\nstatblock: true\n{YAML}---\nIt haunts the fens.",
    "Fantasy Statblocks with no fence": YAML,
}


@pytest.mark.parametrize("dialect", DIALECTS)
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_every_dialect_gives_the_same_monster(dialect, newline):
    found = imported(DIALECTS[dialect].replace("\n", newline))
    [fighter] = found.fighters
    assert (keys(fighter), fighter.warnings) == (AS_KEYS, ())
    assert dialect.startswith(found.format)
    assert ("haunts the fens" in fighter.entry.get("notes", "")) == ("haunts" in DIALECTS[dialect])


def test_a_book_of_monsters():
    door = "## The Door\nIt is of oak, and it is barred.\n\n**AC** 15\n**HP** 20\n"
    found = imported(f"# Bogs\n{MARKDOWN}{door}{MARKDOWN.replace('Mire', 'Moor')}")
    assert [fighter.entry for fighter in found.fighters] == [
        AS_KEYS,
        AS_KEYS | {"name": "Moor Hound"},
    ]
    [passed] = found.warnings
    assert "passed over 5 lines" in passed.cause


def test_a_variant_is_not_taken_for_the_monsters_own():
    variant = "### Variant: Rabid\n***Bite.*** Melee Weapon Attack: +9 to hit, reach 5 ft."
    fighter = only(MARKDOWN + variant)
    assert keys(fighter) == AS_KEYS
    assert "Variant: Rabid" in fighter.warnings[0].cause
    assert "+9 to hit" in fighter.entry["notes"]


def test_the_stars_of_spells_are_not_emphasis():
    casting = (
        "***Spellcasting.*** The hound is a 1st-level spellcaster. Its spellcasting ability is"
        " Wisdom (spell save DC 11).\n\n- 1st level (2 slots): *bless*\\*, *bane*\n\n"
        "\\* The hound casts these spells on itself before combat.\n\n### Actions"
    )
    fighter = only(MARKDOWN.replace("### Actions", casting))
    bless, bane = fighter.entry["spellcasting"]["spells"]
    assert (bless["name"], len(bless), bane, fighter.ignored) == ("Bless", 2, "Bane", ())


def test_a_monster_of_the_bestiary_under_another_name():
    assert only(fenced("monster: Ogre\nname: Grol")).entry == {"name": "Grol", "use": "Ogre"}


def test_overrides_keep_the_rest_and_the_bestiarys_corrections():
    kick = "Melee Weapon Attack: +1 to hit, reach 5 ft., one target. Hit: 2 (1d4) cold damage."
    changes = (
        f"hp: 60\nactions+:\n- name: Kick\n  desc: '{kick}'\ntraits-:\n- name: Petrifying Gaze"
    )
    entry = only(fenced(f"extends: Basilisk\nname: Old Eye\n{changes}")).entry
    assert (entry["name"], entry["hp"], entry["ac"]) == ("Old Eye", 60, 15)
    assert [attack["name"] for attack in entry["attacks"]] == ["Bite", "Kick"]
    assert not {"actions", "hit_dice"} & set(entry)


PUP = fenced("extends: Mire Hound\nname: Pup\nac: 12\ntraits+:\n- name: Pack Tactics")


def test_one_builds_on_another_in_the_note():
    _, pup = imported(fenced(YAML) + PUP).fighters
    traits = [*AS_KEYS["traits"], "Pack Tactics"]
    assert pup.entry == AS_KEYS | {"name": "Pup", "ac": 12, "traits": traits}


def test_one_builds_on_another_in_the_library(data_folder):
    with pytest.raises(holmgang.InputError, match="Pup: unknown monster 'Mire Hound'"):
        imported(PUP)
    library.save("dnd5e", AS_KEYS)
    pup = only(PUP)
    assert (pup.entry["ac"], pup.entry["attacks"]) == (12, AS_KEYS["attacks"])
    assert {"Regeneration", "Pack Tactics"} <= set(pup.understood)


def test_bad_yaml_loses_only_its_own_block():
    found = imported(fenced("name: Imp\ndesc: Hit: 5") + fenced(YAML) + fenced("name: Elk\nhp: 5"))
    assert [fighter.name for fighter in found.fighters] == ["Mire Hound"]
    no_class, bad = map(str, found.failures)
    assert bad.startswith("note.md:3: Imp: not valid YAML")
    assert no_class.endswith("Elk: has no `ac`")


@pytest.mark.parametrize(
    ("creature", "expected"),
    [
        ("Goblin", {}),
        ("3: Goblin", {"count": 3}),
        ("'2: [[Goblin]]'", {"count": 2}),
        ("2: [[Goblin]]", {"count": 2}),
        ("1d4+1: Goblin", {"count": 3}),
        ("Goblin, 9, 13, +1, 25", {"hp": 9, "ac": 13, "initiative": 1}),
        ("Goblin, hidden", {"secret": True}),
        ("[Goblin, Snik]", {"name": "Snik"}),
        ("2: [[Goblin, Snik], 12]", {"name": "Snik", "count": 2, "hp": 12}),
        ("2: {creature: Goblin, name: Snik, ac: 11}", {"name": "Snik", "count": 2, "ac": 11}),
    ],
)
def test_the_trackers_ways_of_listing_a_creature(creature, expected):
    fighter = only(fenced(f"name: Ambush\ncreatures:\n  - {creature}", "encounter"))
    assert fighter.entry == {"name": "Goblin", "use": "Goblin"} | expected
    assert bool(fighter.warnings) == ("1d4" in creature)


def test_an_encounter_finds_the_notes_own_monsters():
    listed = "players: true\ncreatures:\n- 2: mire hound\n- Gobiln\n- Ferryman, 9, 11"
    found = imported(fenced(listed, "encounter") + fenced(YAML) + "Then `encounter: 2: Orc, Ogre`")
    hounds, ferryman, orcs, ogre = (fighter.entry for fighter in found.fighters)
    assert hounds == AS_KEYS | {"count": 2}
    assert ferryman == {"name": "Ferryman", "hp": 9, "ac": 11}
    assert (orcs["count"], ogre["use"]) == (2, "Ogre")
    assert "did you mean 'Goblin'" in found.failures[0].cause
    assert "players" in found.warnings[0].cause
