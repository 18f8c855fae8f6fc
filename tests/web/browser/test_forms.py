"""The builder's forms and the games' own words, in Chromium."""

import re

import pytest
from playwright.sync_api import expect

from holmgang.files.entries import EncounterEntry, FighterEntry, SideEntry
from holmgang.files.games import game_named
from holmgang.files.hints import parts_of
from holmgang.report.translation import catalogue
from served import Fight

DUEL = """system: {system}
distance: 8
sides:
  - {{name: Us, players: true, fighters: [{{name: Eskil, weapons: [Spear]}}]}}
  - {{name: Them, fighters: [Bo, Ulf]}}
"""


def labelled(within, label):
    return within.get_by_label(label, exact=True)


def build(page, server, system, fighter="Eskil", text=DUEL):
    saving = {"file": f"form {system}", "text": text.format(system=system), "replace": True}
    key = server.client.post("/api/encounters", json=saving).json()["name"]
    page.goto(f"{server.address}/build?saved={key}")
    page.get_by_role("button", name=re.compile(f"^{fighter}")).click()


def started(page, server, label="Start the fight"):
    with page.expect_request("**/api/fights?*") as request:
        page.get_by_role("button", name=label).click()
    page.wait_for_url(re.compile("/fight/"), wait_until="commit")
    text = request.value.post_data_json["text"]
    data = server.client.post("/api/encounters/check", json={"text": text}).json()["data"]
    return Fight(server.client, page.url.rpartition("/")[2]), data


def test_a_renamed_attack_keeps_its_multiattack(page, server):
    build(page, server, "dnd5e", "Troll", DUEL.replace("Bo, Ulf", "{{use: troll}}"))
    routine = labelled(page, "Multiattack")
    expect(routine).to_have_attribute("placeholder", "Bite, Claw, Claw")
    page.get_by_role("button", name="Change its attacks").click()
    claw = page.locator('[data-path="attacks[1].name"]')
    claw.fill("")
    # On the way it has the other attack's name.
    claw.press_sequentially("Bite back")
    expect(routine).to_have_value("Bite, Bite back, Bite back")
    routine.fill("Bite, 3 Bite back; 2")
    page.locator('[data-path="attacks[0].name"]').fill("Maw")
    troll = started(page, server)[1]["sides"][1]["fighters"][0]
    assert troll["multiattack"] == [["Maw", *["Bite back"] * 3], ["any", "any"]]


@pytest.mark.parametrize("system", ["pentagram", "system16"])
def test_the_form_has_every_key_of_the_system(page, server, system):
    build(page, server, system)
    paths = page.locator("[data-path]").evaluate_all("all => all.map(one => one.dataset.path)")
    fighter, file = game_named(system).fighter, game_named(system).encounter
    side, weapon = dict(parts_of(file))["sides"], dict(parts_of(fighter))["weapons"]
    wanted = {f"weapons[0].{key}" for key in weapon.model_fields}
    for own, common in ((fighter, FighterEntry), (side, SideEntry), (file, EncounterEntry)):
        wanted |= own.model_fields.keys() - common.model_fields.keys()
    assert wanted - {*paths, *(re.split(r"[.\[]", path)[0] for path in paths)} == set()


def test_pentagrams_form_sets_properties_attribute_strength_bonus_and_surprise(page, server):
    build(page, server, "pentagram")
    for box in ("Small", "Unwieldy", "Flexible", "Small"):
        labelled(page, box).click()
    page.locator('[data-path="weapons[0].attribute"]').select_option(label="Agility")
    page.locator("[data-path=strength_bonus]").fill("2")
    labelled(page, "Surprises").first.select_option(label="An unprepared foe, +5")
    labelled(page, "Successes").fill("3")
    labelled(page, "Tactics").first.select_option(label="Casual")
    data = started(page, server)[1]
    spear = {"name": "Spear", "properties": ["unwieldy", "flexible"], "attribute": "agility"}
    us = data["sides"][0]
    assert us["fighters"] == [{"name": "Eskil", "weapons": [spear], "strength_bonus": 2}]
    assert (us["surprises"], data["bad_ground"]) == ("unprepared", {"difficulty": 3})
    assert us["tactics"] == "casual"


def test_system_16s_form_sets_cover_and_ranges_and_speaks_the_games_swedish(new_page, server):
    page = new_page(locale="sv-SE")
    build(page, server, "pentagram")
    expect(page.get_by_role("group", name="Attribut", exact=True)).to_be_visible()
    words = page.locator("main").text_content()
    assert "Framgångar utöver" in words
    assert not re.search(r"Egenskaper|[Ll]yckade|\bsår\b", words)
    build(page, server, "system16")
    expect(labelled(page, "Fart, m")).to_be_visible()
    labelled(page, "Betäckning").select_option(label="+10")
    labelled(page, "Typ").select_option(label="Kastvapen")
    labelled(page, "Avstånd, m").fill("5/10/15")
    fight, data = started(page, server, "Starta striden")
    assert fight["eskil"]["numbers"]["cover"] == 10
    assert data["sides"][0]["fighters"][0]["weapons"][0]["ranges"] == "5/10/15"
    expect(page.get_by_role("heading", level=1)).to_have_text("Strid mot Bo, Ulf")


@pytest.mark.parametrize("lang", ["sv", "nb"])
def test_no_question_about_whom_reads_both_ways(lang):
    """In `Vem anfaller Eskil?` either of the two may be the one who attacks."""
    for domain in ("labels", "table"):
        for english, asked in catalogue(lang, domain).items():
            if re.match(r"Whom does \{", english):
                assert not re.match(r"(Vem|Hvem) \w+r\b", asked)


@pytest.mark.parametrize("ending", ["rest", "victory"])
def test_a_fumble_outlasts_neither_a_rest_nor_the_fight(new_page, server, ending):
    text = DUEL.format(system="system16").replace("Bo, Ulf", "{name: Bo, life: 3, endurance: 3}")
    fight = Fight.start(server.client, text=text.replace("Eskil,", "Eskil, life: 5, endurance: 4,"))
    for name in ("fumbled", "ready"):
        fight.do("add_condition", fighter="eskil", condition=name)
    page = new_page(locale="sv-SE")
    page.goto(f"{server.address}/fight/{fight.id}")
    marks = page.locator(".order").get_by_text(re.compile("har fumlat|färdig att skjuta", re.I))
    expect(marks).to_have_count(2)
    if ending == "rest":
        fight.do("rest", length="long")
    else:
        fight.do("damage", fighters=["bo"], amount=99)
    expect(marks).to_have_count(0)
