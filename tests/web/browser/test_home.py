"""The first page, in Chromium."""

import re

import pytest
from playwright.sync_api import expect

from served import Fight, serving

AT_A_FIGHT = re.compile("/fight/")


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """Its own, so that the lists hold only what these tests make."""
    with serving(tmp_path_factory.mktemp("home")) as server:
        yield server


def fight_on(page, server):
    page.wait_for_url(AT_A_FIGHT, wait_until="commit")
    return Fight(server.client, page.url.rpartition("/")[2])


def button(within, name):
    return within.get_by_role("button", name=name, exact=True)


def test_a_fight_from_a_few_names_and_the_keyboard(page, server):
    page.goto(server.address)
    page.get_by_label("Players", exact=True).fill("Tove ranger 3, <script>")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("Each side needs")
    page.keyboard.type("2 wolves")
    page.keyboard.press("Enter")
    fight = fight_on(page, server)
    assert [f["name"] for f in fight.state["fighters"]] == ["Tove", "<script>", "Wolf 1", "Wolf 2"]
    assert fight["wolf-2"]["numbers"]["hp"] == 11
    page.goto(server.address)
    expect(page.get_by_role("region", name="Fights")).to_contain_text("Tove, <script> against")


def test_export_delete_and_import(page, server):
    Fight.start(server.client, example="holmgang").do("damage", fighters=["skald"], amount=999)
    page.goto(server.address)
    fights = page.get_by_role("region", name="Fights")
    expect(fights.get_by_role("listitem").first).to_contain_text(" won")
    with page.expect_download() as download:
        page.get_by_role("link", name="Export Holmgang").click()
    for answer, left in (("Cancel", 1), ("Delete", 0)):
        button(page, "Delete Holmgang").click()
        button(page.get_by_role("dialog"), answer).click()
        expect(page.get_by_role("dialog")).to_have_count(0)
        expect(fights.get_by_role("link", name="Holmgang", exact=True)).to_have_count(left)
    assert fights.evaluate("fights => fights.contains(document.activeElement)")
    fights.locator("input[type=file]").set_input_files(download.value.path())
    expect(fights.get_by_role("link", name="Holmgang", exact=True)).to_be_visible()


def test_a_party_from_a_fight_rests_and_plays_a_days_next_encounter(page, server):
    first = Fight.start(server.client, example="barrow-road", number=1)
    first.do("damage", fighters=["brand"], amount=10)
    page.goto(f"{server.address}/?party-from={first.id}")
    page.get_by_role("dialog").get_by_label("Name").fill("The band")
    page.keyboard.press("Enter")
    band = page.get_by_role("article", name="The band")
    health = band.get_by_label("Brand: hit points")
    expect(health).to_have_value(str(28 - 10))
    expect(page.get_by_label("Saved party").locator("option:checked")).to_have_text("The band")
    page.get_by_label("Party for Fifth edition").select_option(label="The band")
    button(band, "Long rest").click()
    button(page.get_by_role("dialog"), "Long rest").click()
    expect(health).to_have_value("28")
    expect(button(band, "Long rest")).to_be_focused()
    with page.expect_response("**/set?*"):
        health.fill("7")
        health.press("Enter")
    button(page, "Play Goblins at the ford").click()
    assert fight_on(page, server)["brand"]["numbers"]["hp"] == 7


def test_in_swedish_on_a_phone(new_page, server):
    page = new_page(locale="sv-SE", viewport={"width": 360, "height": 700})
    for path, name in (("/", "Spela The crypt"), ("/build?example=crypt", "Ta bort Ogre")):
        page.goto(server.address + path)
        expect(button(page, name)).to_be_visible()
        assert page.evaluate("document.documentElement.scrollWidth") <= 360
