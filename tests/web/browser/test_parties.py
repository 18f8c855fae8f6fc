"""Saved parties, in Chromium."""

import re

import pytest
from playwright.sync_api import expect

from served import Fight, serving

CON = {"abilities": {"con": 10}}
# A d10 at its most, and 6 for each later level.
BRAND = {"name": "Brand", "class": "fighter", "level": 3, **CON}
BRANDS_HP = 10 + 2 * 6


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("parties")) as server:
        yield server


class Band:
    def __init__(self, page, server, fighters, system):
        self.page, self.server, self.client, self.system = page, server, server.client, system
        making = {"name": "The band", "system": system, "fighters": fighters}
        self.id = self.client.post("/api/parties", json=making).json()["id"]
        self.card = page.get_by_role("article", name="The band", exact=True)

    def fight(self, name="The ford"):
        sides = [
            {"name": "Us", "players": True, "fighters": []},
            {"name": "Them", "fighters": ["Foe"]},
        ]
        data = {"system": self.system, "name": name, "sides": sides}
        return Fight.start(self.client, data=data, party=self.id)

    def set(self, member, number, value):
        setting = {"member": member, "number": number, "value": value}
        assert self.client.post(f"/api/parties/{self.id}/set", json=setting).status_code == 200

    def look(self):
        self.page.goto(self.server.address)
        return self

    def box(self, label):
        return labelled(self.page, label)

    def has(self, label, value, most=None):
        expect(self.box(label)).to_have_value(str(value))
        if most is not None:
            expect(self.box(label).locator("+ span")).to_have_text(f"/ {most}")

    def edit(self):
        self.page.goto(f"{self.server.address}/build?party={self.id}")


@pytest.fixture
def band_of(page, server):
    for party in server.client.get("/api/parties").json():
        server.client.delete(f"/api/parties/{party['id']}")
    return lambda *fighters, system="dnd5e": Band(page, server, fighters, system)


def button(within, name):
    return within.get_by_role("button", name=name, exact=True)


def labelled(within, label):
    return within.get_by_label(label, exact=True)


def answer(page, text):
    button(page.get_by_role("dialog"), text).click()


def fight_on(page, server):
    page.wait_for_url(re.compile("/fight/"), wait_until="commit")
    return Fight(server.client, page.url.rpartition("/")[2])


def edit_text(page, old, new):
    page.get_by_text("YAML", exact=True).click()
    text = page.get_by_role("textbox", name="YAML")
    expect(text).to_have_value(re.compile(re.escape(old)))
    text.fill(text.input_value().replace(old, new))


def test_a_new_level_and_new_potions_add_to_what_is_left(page, band_of):
    potions = [{"name": "Potion of Healing", "count": 2}]
    band = band_of({"name": "Sigrun", "class": "paladin", "level": 4, "items": potions, **CON})
    band.set("Sigrun", "Potion of Healing", 0)
    band.edit()
    edit_text(page, "count: 2", "count: 5")
    expect(page.get_by_text("Ready to save.")).to_be_visible()
    text = page.get_by_role("textbox", name="YAML")
    text.fill(text.input_value().replace("level: 4", "level: 5"))
    button(page, "Save the party").click()
    band.has("Sigrun: level 1 slots", 4, 4)
    band.has("Sigrun: level 2 slots", 2, 2)
    band.has("Sigrun: Lay on Hands", 25, 25)
    band.has("Sigrun: hit dice", 5, 5)
    band.has("Sigrun: Potion of Healing", 5 - 2, 5)
    button(page, "Undo: The edit").click()
    band.has("Sigrun: Lay on Hands", 20, 20)


def test_a_party_leaves_its_running_fight_only_when_asked(page, server, band_of):
    band = band_of(BRAND)
    first = band.fight()
    band.look()
    labelled(page, "Party for Fifth edition").select_option(label="The band")
    play = button(page, "Play Goblins at the ford")
    play.click()
    expect(page.get_by_role("dialog")).to_contain_text("The band is in The ford, which is not over")
    answer(page, "Cancel")
    first.do("damage", fighters=["brand"], amount=5)
    play.click()
    answer(page, "Move the party")
    assert fight_on(page, server)["brand"]["numbers"]["hp"] == BRANDS_HP - 5
    first.do("damage", fighters=["brand"], amount=2)
    page.goto(f"{server.address}/?party-from={first.id}")
    answer(page, "Go back to that fight")
    answer(page, "Move the party")
    band.has("Brand: hit points", BRANDS_HP - 7)
    expect(page.get_by_role("article")).to_have_count(1)


def test_a_rest_outlasts_a_later_key_in_the_old_fight(page, band_of):
    band = band_of(BRAND)
    fight = band.fight().do("damage", fighters=["brand"], amount=5)
    fight.do("damage", fighters=["foe"], amount=10)
    button(band.look().card, "Long rest").click()
    band.has("Brand: hit points", BRANDS_HP)
    fight.post("undo")
    band.look().has("Brand: hit points", BRANDS_HP)


def test_a_name_alone_keeps_the_health_that_the_table_gave_it(page, server, band_of):
    band = band_of({"name": "Tove"})
    fight = band.fight().do("health", fighters=["tove"], value=30, most=45)
    fight.do("damage", fighters=["foe"], amount=10)
    band.look().has("Tove: hit points", 30, 45)
    labelled(page, "Saved party").select_option(label="The band")
    labelled(page, "Players").fill("tove, Ulf")
    labelled(page, "Foes").fill("wolf")
    button(page, "Fight").click()
    fight = fight_on(page, server)
    assert [f["name"] for f in fight.state["fighters"] if f["player"]] == ["Tove", "Ulf"]
    assert [fight["tove"]["numbers"][key] for key in ("hp", "max_hp")] == [30, 45]
    page.goto(f"{server.address}/?party-from={fight.id}")
    answer(page, "Add")
    band.has("Ulf: hit points", 10, 10)
    band.has("Tove: hit points", 30, 45)


def test_a_renamed_member_keeps_its_wounds(page, band_of):
    band = band_of(BRAND)
    band.set("Brand", "hp", 7)
    band.edit()
    page.get_by_role("button", name=re.compile("^Brand")).click()
    with page.expect_response("**/check?*"):
        labelled(page, "Name").fill("Sir Brand")
    expect(button(page, "Remove Sir Brand")).to_be_visible()
    page.on("dialog", lambda leaving: leaving.accept())
    page.reload()
    button(page, "Save the party").click()
    band.has("Sir Brand: hit points", 7)
    band.edit()
    edit_text(page, "Sir Brand", "Eskil")
    button(page, "Save the party").click()
    band.has("Eskil: hit points", 7, BRANDS_HP)


def test_the_forecast_plays_the_party_as_it_is_or_rested(page, server, band_of):
    # The foe strikes first and always deals 5. Whoever is left standing then kills it.
    def striking(damage):
        return [{"name": "Blow", "range": 5, "damage": f"{damage} force"}]

    band = band_of({"name": "Tove", "hp": 40, "initiative": -30, "actions": striking("50")})
    band.set("Tove", "hp", 4)
    page.goto(f"{server.address}/build?with={band.id}")
    foe = f"[{{name: Foe, initiative: 30, actions: {striking('5')}}}]"
    edit_text(page, "fighters: []", f"fighters: {foe}")
    panel = page.get_by_role("region", name="How will it go?")
    button(panel, "Simulate").click()
    expect(panel).to_contain_text("The band is played as it now is")
    expect(panel.locator(".wins")).to_contain_text("Foes 100")
    labelled(panel, "Play the party rested").check()
    expect(panel).to_contain_text("Ask again")
    button(panel, "Simulate").click()
    expect(panel).to_contain_text("The band is played rested")
    expect(panel.locator(".wins")).to_contain_text("The band 100")


def test_a_rest_that_could_kill_asks_first_and_can_be_undone(page, band_of):
    band = band_of(BRAND)
    band.set("Brand", "hp", 0)
    band.set("Brand", "death_save_failures", 2)
    button(band.look().card, "Long rest").click()
    expect(page.get_by_role("dialog")).to_contain_text("Brand is dying, and may die")
    answer(page, "Cancel")
    band.has("Brand: hit points", 0)
    button(band.card, "Long rest").click()
    answer(page, "Long rest")
    expect(band.card.locator(".tag:visible", has_text="dying")).to_have_count(0)
    button(page, "Undo: Long rest").click()
    expect(band.card.locator(".tag")).to_have_text("dying")
    button(page, "Redo: Long rest").click()
    expect(band.card.locator(".tag:visible", has_text="dying")).to_have_count(0)


def test_a_health_box_takes_arrows_and_changes_and_drops_none(page, server, band_of):
    band = band_of(BRAND).look()
    held = []
    page.route("**/set?*", lambda route: held.append(route), times=1)
    band.box("Brand: hit points").focus()
    with page.expect_request("**/set?*"):
        page.keyboard.press("ArrowDown")
    for key in ("ArrowDown", "ArrowDown", "ArrowDown", "ArrowUp", *"-5", "Enter", *"+2", "Tab"):
        page.keyboard.press(key)
    page.keyboard.type("1")
    held[0].continue_()
    page.get_by_role("link", name="Next fight").click()
    expect(page.get_by_role("region", name="The band")).to_contain_text(f"16/{BRANDS_HP}")
    band.look().has("Brand: hit dice", 1, 3)
    band.box("Brand: hit points").fill("lots")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("Type a number")
    page.keyboard.press("Escape")
    band.has("Brand: hit points", BRANDS_HP - 4 + 1 - 5 + 2)


def test_a_party_is_renamed_deleted_restored_exported_and_imported_whole(page, band_of):
    band = band_of({"name": "Åsa"}, system="pentagram")
    band.set("Åsa", "luck", 1)
    button(band.look().card, "Delete The band").click()
    answer(page, "Delete")
    button(page, "Undo").click()
    band.has("Åsa: luck", 1, 3)
    button(page, "Rename The band").click()
    page.get_by_role("dialog").get_by_label("Name").fill("The few")
    page.keyboard.press("Enter")
    with page.expect_download() as download:
        page.get_by_role("link", name="Export The few").click()
    button(page, "Delete The few").click()
    answer(page, "Delete")
    button(page, "Restore The few").click()
    band.has("Åsa: luck", 1, 3)
    parties = page.get_by_role("region", name="Parties")
    parties.locator("input[type=file]").set_input_files(download.value.path())
    copy = page.get_by_role("article", name="The few (2)")
    expect(labelled(copy, "Åsa: luck")).to_have_value("1")
    expect(button(copy, "Undo: The new name")).to_be_visible()
