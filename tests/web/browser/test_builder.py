"""The builder, in Chromium."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import holmgang
from holmgang.files.games import SYSTEMS, game_named
from holmgang.files.reading.document import parse
from holmgang.table import LiveFight
from served import Fight, serving

BY_HAND = """# My own words.
system: pentagram
name: By hand
round_limit: 9
sides:
  - name: Us
    morale: 0.5
    fighters:
      - {name: Åsa, fysik: 4, weapons: {name: Spear, reach: 2}}
  - {name: Them, fighters: [Bo]}
"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("builder")
    with serving(folder) as server:
        server.folder = folder
        yield server


def button(within, name):
    return within.get_by_role("button", name=name, exact=True)


def labelled(within, label):
    return within.get_by_label(label, exact=True)


def add(page, side, *entries):
    page.get_by_role("combobox", name=f"Add to {side}").click()
    for words in entries:
        page.keyboard.insert_text(words)
        page.keyboard.press("Enter")


def form_of(page, name):
    opener = page.get_by_role("button", name=re.compile(f"^{name}"))
    opener.click()
    return page.locator(".fighter", has=page.locator("[aria-expanded=true]", has_text=name))


def downloaded(page):
    with page.expect_download() as download:
        button(page, "Download").click()
    return Path(download.value.path()).read_text("utf-8")


def started(page, server):
    button(page, "Start the fight").click()
    page.wait_for_url(re.compile("/fight/"), wait_until="commit")
    return Fight(server.client, page.url.rpartition("/")[2])


def test_an_ambush_is_built_mended_and_started(page, server):
    page.goto(f"{server.address}/build")
    add(page, "Party", "Ulf wizard 2", "Tove")
    add(page, "Foes", "2 gob", "goblin", "aboleth")
    expect(page.get_by_role("region", name="Foes")).to_contain_text("Not run")
    button(page, "Remove Aboleth").click()
    page.keyboard.insert_text("ogre")
    expect(page.get_by_role("option", name="Ogre Zombie")).to_be_visible()
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    labelled(page, "Hidden from the players: Ogre Zombie").check()
    tove = form_of(page, "Tove")
    labelled(tove, "HP").fill("lots")
    expect(labelled(tove, "HP")).to_have_attribute("aria-invalid", "true")
    expect(labelled(tove, "HP")).to_be_focused()
    expect(tove).to_contain_text("Mistake hp:")
    labelled(tove, "HP").fill("17")
    page.get_by_role("radio", name="Map").check()
    labelled(page, "The map's rows").fill("1....\n1....\n..#..\n2....\n2....\n.....")
    fight = started(page, server)
    assert [f["id"] for f in fight.state["fighters"] if not f["secret"]] == [
        *("ulf", "tove", "goblin-1", "goblin-2", "goblin-3")
    ]
    assert fight["ogre-zombie"]["secret"]
    assert (fight["tove"]["numbers"]["hp"], fight["tove"]["square"]) == (17, [0, 1])
    page.go_back()
    expect(labelled(page, "How many: Goblin")).to_have_value("3")


def test_a_file_keeps_its_comments_and_the_keys_that_the_form_does_not_know(page, server):
    file = server.folder / "encounters/by-hand.yaml"
    page.goto(f"{server.address}/build")
    expect(page.get_by_role("region", name="Foes")).to_be_visible()
    upload = {"name": file.name, "mimeType": "text/yaml", "buffer": BY_HAND.encode("cp1252")}
    page.locator("input[type=file]").set_input_files(upload)
    asa = form_of(page, "Åsa")
    expect(labelled(asa, "Physique")).to_have_value("4")
    assert downloaded(page) == BY_HAND

    def save():
        button(page, "Save").click()
        button(page.get_by_role("dialog"), "Save").click()

    save()
    expect(page.get_by_text("Saved as by-hand.yaml.")).to_be_visible()
    labelled(asa, "Damage").fill("6")
    save()
    expect(page.get_by_role("dialog", name="Replace by-hand.yaml?")).to_be_visible()
    assert file.read_text("utf-8") == BY_HAND
    with page.expect_response("**/api/encounters?*"):
        button(page, "Replace").click()
    data = parse(file.read_text("utf-8"), "").data
    assert (data["round_limit"], data["sides"][0]["morale"]) == (9, 0.5)
    weapons = [{"name": "Spear", "reach": 2, "damage": 6}]
    assert data["sides"][0]["fighters"] == [{"name": "Åsa", "physique": 4, "weapons": weapons}]


def test_typed_yaml_fills_the_form_and_outlasts_a_reload(page, server):
    page.on("dialog", lambda dialog: dialog.accept())
    page.goto(f"{server.address}/build?example=toll-bridge")
    expect(page.get_by_text("Ready to play.")).to_be_visible()
    page.get_by_text("YAML", exact=True).first.click()
    text = page.get_by_role("textbox", name="YAML")
    text.fill(BY_HAND.replace("[Bo]", "[Bo"))
    expect(page.get_by_role("region", name="Check")).to_contain_text("not valid YAML")
    text.fill(BY_HAND)
    expect(button(page, "Remove Bo")).to_be_visible()
    page.reload()
    expect(button(page, "Remove Bo")).to_be_visible()
    assert downloaded(page) == BY_HAND


@pytest.mark.parametrize("system", SYSTEMS)
def test_the_form_has_every_ruling(page, server, system):
    page.goto(f"{server.address}/build")
    labelled(page, "Game").select_option(system)
    model = game_named(system).encounter.model_fields["rulings"].annotation
    for key in model.valid_keys():
        expect(page.locator(f'[data-path="rulings.{key}"]')).to_have_count(1)


def test_a_fighter_goes_to_the_library_and_is_found_again(page, server, monkeypatch):
    page.goto(f"{server.address}/build?library")
    labelled(page, "Game").select_option("system16")
    add(page, "Library", "Cave troll")
    labelled(page, "Life").fill("20")
    button(page, "Save to library").click()
    page.get_by_role("link", name="New encounter").click()
    add(page, "Party", "Åsa")
    add(page, "Foes", "2 cave")
    text = downloaded(page)
    monkeypatch.setenv("HOLMGANG_DATA", str(server.folder))
    assert LiveFight.start(holmgang.loads(text)).stat_block("cave-troll-2")["life"] == "20"


def test_a_party_is_made_gains_a_level_and_keeps_its_wounds(page, server):
    page.goto(f"{server.address}/build?party")
    labelled(page, "The party's name").fill("The band")
    add(page, "Party", "Brand fighter 1")
    labelled(form_of(page, "Brand"), "Con").fill("10")
    button(page, "Save the party").click()
    page.get_by_role("link", name="Next fight").click()
    add(page, "Foes", "wolf")
    fight = started(page, server).do("damage", fighters=["brand"], amount=4)
    fight.do("damage", fighters=["wolf"], amount=11)
    page.goto(server.address)
    page.get_by_role("link", name="Edit The band").click()
    brand = form_of(page, "Brand")
    labelled(brand, "Level").fill("2")
    labelled(brand, "Name").fill("Sir Brand")
    button(page, "Save the party").click()
    page.get_by_role("link", name="New encounter").click()
    labelled(page, "Saved party").select_option(label="The band")
    expect(page.get_by_role("region", name="Party")).to_contain_text(f"{10 + 6 - 4}/{10 + 6}")
    add(page, "Party", "sir brand")
    expect(page.get_by_text("Sir Brand is there already.")).to_be_visible()
    add(page, "Foes", "wolf")
    assert started(page, server)["sir-brand"]["numbers"]["hp"] == 10 + 6 - 4


def test_each_ground_keeps_its_own_keys(page, server):
    def ground():
        data = parse(text.input_value(), "file").data
        return {key: data[key] for key in ("room", "distance", "edges", "map") if key in data}

    page.goto(f"{server.address}/build")
    expect(page.get_by_text("Each side needs a name or two.")).to_be_visible()
    page.get_by_text("YAML", exact=True).click()
    text = page.get_by_role("textbox", name="YAML")
    text.fill(BY_HAND + "room: 20x8\ndistance: 6\n")
    expect(labelled(page, "Room")).to_be_checked()
    expect(labelled(page, "Length x width, in metres")).to_have_value("20x8")
    labelled(page, "Open ground").check()
    labelled(page, "Metres to the edges").fill("7")
    expect(text).to_have_value(re.compile("edges: 7"))
    assert ground() == {"distance": 6, "edges": 7}
    labelled(page, "Room").check()
    expect(text).to_have_value(re.compile("room:"))
    assert ground() == {"room": "20x8", "distance": 6}
    labelled(page, "Brawl").check()
    expect(text).not_to_have_value(re.compile("room:"))
    assert ground() == {}
    labelled(page, "Open ground").check()
    expect(text).to_have_value(re.compile("edges: 7"))
    assert ground() == {"distance": 6, "edges": 7}
