"""What is kept to make loading quick is never stale, and never shared where it may change."""

import holmgang
from holmgang.files.dnd5e import srd
from holmgang.files.dnd5e.bestiary.monsters import entry_for
from holmgang.files.dnd5e.catalogues.spells import catalogue
from holmgang.files.dnd5e.keys.actions import Power
from holmgang.files.encounter import new_fight


def test_a_changed_copy_of_an_ability_has_its_own_ways():
    options = [{"name": "Fire", "damage": "1d6 fire"}, {"name": "Ice", "damage": "1d6 cold"}]
    power = Power.model_validate({"name": "Bolt", "range": 30, "options": options})
    assert [way.range for way in power.model_copy(update={"range": 60}).ways()] == [60, 60]
    assert [way.range for way in power.ways()] == [30, 30]


def test_no_two_entries_share_an_empty_list():
    one, other = (Power.model_validate({"name": "Wait"}) for _ in range(2))
    one.options.append({"name": "Long"})
    assert other.options == []


def test_a_change_to_one_goblin_leaves_the_bestiarys():
    entry_for("goblin")["attacks"][0]["to_hit"] = 20
    assert entry_for("goblin")["attacks"][0]["to_hit"] == 4


def test_no_two_fights_share_a_sheet():
    plan = holmgang.load("example:ambush")
    one, other = new_fight(plan), new_fight(plan)
    assert not {id(c.sheet) for c in one.creatures} & {id(c.sheet) for c in other.creatures}


def test_a_spell_has_the_level_that_the_reference_document_gives():
    """A ready character's spells are picked by the document's."""
    for spell in catalogue("spells").values():
        if printed := srd.spell(spell["name"]):
            assert spell.get("level", 0) == printed["level"], spell["name"]
