"""Typing names, and giving things new ones, in Chromium."""

import re

import pytest
from playwright.sync_api import expect

from holmgang.table import LiveFight
from served import Fight, serving

CAVE = """# Mind the step.
system: dnd5e
name: {name}
sides:
  - {{name: Us, players: true, fighters: [Ann]}}
  - {{name: Them, fighters: [{{use: {use}}}]}}
"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("names")
    with serving(folder) as server:
        server.folder = folder
        yield server


def button(within, name):
    return within.get_by_role("button", name=name, exact=True)


def fight_on(page, server):
    page.wait_for_url(re.compile("/fight/"), wait_until="commit")
    return Fight(server.client, page.url.rpartition("/")[2])


def save_cave(server, name, use):
    saving = {"file": name, "text": CAVE.format(name=name, use=use)}
    return server.client.post("/api/encounters", json=saving).json()["name"]


def rename(page, old, new):
    button(page, f"Rename {old}").click()
    page.get_by_role("dialog").get_by_label("Name").fill(new)
    page.keyboard.press("Enter")
    expect(button(page, f"Rename {new}")).to_be_visible()
    expect(button(page, f"Rename {old}")).to_have_count(0)


def test_what_typed_names_become_is_shown_and_a_slip_starts_nothing(page, server):
    page.goto(server.address)
    page.get_by_label("Players", exact=True).fill("Mira wood elf wizard 4 och Ulf half elf bard 4")
    foes = page.get_by_label("Foes", exact=True)
    foes.fill("a troll, two wolves and 4 gobblins")
    shown = page.locator(".preview").get_by_role("listitem")
    heroes = ["Mira Wizard 4, wood elf", "Ulf Bard 4, half-elf"]
    monsters = ["Troll CR 5", "2 \u00d7 Wolf CR 1/4"]
    expect(shown).to_have_text([*heroes, *monsters, re.compile("^gobblins is not known")])
    foes.press("Enter")
    expect(button(page, "Make it 4 Goblin")).to_be_focused()
    page.keyboard.press("Enter")
    expect(shown.last).to_have_text("4 \u00d7 Goblin CR 1/4")
    page.keyboard.press("Enter")
    fight = fight_on(page, server)
    assert [f["name"] for f in fight.state["fighters"]][:3] == ["Mira", "Ulf", "Troll"]
    assert [fight[id]["numbers"]["hp"] for id in ("troll", "wolf-2", "goblin-4")] == [84, 11, 7]
    assert (
        fight.state["name"]
        == "Fight against Troll, 2\u00a0\u00d7\u00a0Wolf, 4\u00a0\u00d7\u00a0Goblin"
    )


def test_saving_a_changed_goblin_changes_no_other_unasked(page, server):
    def goblins_health(**source):
        fighters = Fight.start(server.client, **source).state["fighters"]
        return {f["numbers"]["hp"] for f in fighters if f["name"].startswith("Goblin")}

    ford = save_cave(server, "The ford", "goblin")
    page.goto(f"{server.address}/build?example=ambush")
    page.get_by_role("button", name=re.compile("^Goblin")).first.click()
    page.get_by_label("HP", exact=True).fill("30")
    button(page, "Save to library").click()
    expect(page.get_by_role("dialog")).to_contain_text("The ford")
    page.keyboard.press("Enter")
    expect(page.get_by_text("Goblin (mine) is in your library.")).to_be_visible()
    assert goblins_health(saved=ford) == {7}
    button(page, "Save to library").click()
    button(page, "Change every Goblin").click()
    expect(page.get_by_text("Goblin is in your library.")).to_be_visible()
    assert (goblins_health(saved=ford), goblins_health(example="ambush")) == ({30}, {7})
    opened = server.client.post("/api/encounters/check", json={"example": "ambush"}).json()
    assert goblins_health(data=opened["data"]) == {7}
    server.client.delete("/api/library/dnd5e/Goblin")


def test_a_library_fighter_is_renamed_with_no_copy_and_deleting_it_names_its_users(page, server):
    server.client.post("/api/library/dnd5e", json={"fighter": {"name": "Snaga", "hp": 12}})
    den = save_cave(server, "The den", "snaga")
    page.goto(server.address)
    rename(page, "Snaga", "Grish")
    page.get_by_role("link", name="Grish", exact=True).click()
    page.get_by_label("Name", exact=True).fill("Ugluk")
    page.get_by_label("HP", exact=True).fill("13")
    button(page, "Save to library").click()
    expect(page.get_by_role("dialog")).to_contain_text("The den")
    button(page, "Replace").click()
    button(page, "Delete Ugluk").click()
    expect(page.get_by_role("dialog")).to_contain_text(re.compile("without it:The den"))
    button(page, "Cancel").click()
    expect(page.get_by_role("region", name="Library")).not_to_contain_text("Grish")
    assert Fight.start(server.client, saved=den)["ugluk"]["numbers"]["hp"] == 13


def test_a_library_fighter_with_any_name_is_opened_renamed_and_deleted(page, server):
    for name in ("..", ".", "a/b", "CON"):
        server.client.post("/api/library/system16", json={"fighter": {"name": name, "life": 9}})
    assert not (server.folder / "library/system16/con.yaml").exists()
    page.goto(server.address)
    page.get_by_role("link", name="..", exact=True).click()
    expect(page.get_by_label("Life", exact=True)).to_have_value("9")
    page.goto(server.address)
    rename(page, ".", "../..")
    for name in ("..", "../..", "a/b", "CON"):
        button(page, f"Delete {name}").click()
        button(page.get_by_role("dialog"), "Delete").click()
        expect(button(page, f"Delete {name}")).to_have_count(0)
    assert server.client.get("/api/library").json()["system16"] == []


def test_an_encounter_takes_any_title_and_is_renamed_with_no_copy(page, server):
    def save_as(name, copy=False):
        button(page, "Save").click()
        page.get_by_role("dialog").get_by_label("Name", exact=True).fill(name)
        page.get_by_label("Save a copy").set_checked(copy)
        button(page.get_by_role("dialog"), "Save").click()
        expect(page.get_by_text(f"Saved as {name}.yaml.")).to_be_visible()

    save_cave(server, "Lair", "wolf")
    before = {each["name"] for each in server.client.get("/api/encounters").json()}
    page.goto(server.address)
    rename(page, "Lair", "Act 1: who?")
    page.get_by_role("link", name="Edit Act 1: who?").click()
    expect(button(page, "Remove Wolf")).to_be_visible()
    save_as("Wolves & goblins")
    save_as("Brand\u2019s ambush", copy=True)
    after = {each["name"] for each in server.client.get("/api/encounters").json()}
    assert after == before - {"Lair"} | {"Wolves & goblins", "Brand\u2019s ambush"}
    text = (server.folder / "encounters/Wolves & goblins.yaml").read_text("utf-8")
    assert text.startswith("# Mind the step.")


def test_a_fights_new_name_is_on_its_page_in_its_export_and_in_its_save(page, server, tmp_path):
    name = "Kapitel 1 \u2013 Källaren"
    fight = Fight.start(server.client, example="holmgang")
    page.goto(server.address)
    rename(page, "Holmgang", name)
    with page.expect_download() as download:
        page.get_by_role("link", name=f"Export {name}").click()
    assert LiveFight.import_json(download.value.path()).name == name
    assert LiveFight.open(server.folder / f"fights/{fight.id}.holmgang").name == name
    page.get_by_role("link", name=name, exact=True).click()
    expect(page.get_by_role("heading", level=1)).to_have_text(name)
