"""Restoring from the first page, in Chromium."""

import pytest
from playwright.sync_api import expect

from served import Fight, serving

DUEL = """system: system16
name: Duel
sides:
  - {name: A, fighters: [{name: Ann}]}
  - {name: B, fighters: [{name: Bo}]}
"""


@pytest.fixture
def server(tmp_path):
    with serving(tmp_path) as server:
        yield server


def press(within, name):
    within.get_by_role("button", name=name, exact=True).click()


def test_whatever_is_deleted_or_replaced_is_restored_and_nothing_replaced_unasked(page, server):
    client = server.client
    fight = Fight.start(client, example="ambush").do("damage", fighters=["ogre"], amount=9)
    client.post("/api/encounters", json={"file": "duel", "text": DUEL})
    for life in (20, 5):
        keeping = {"fighter": {"name": "<b>Troll", "life": life}, "replace": True}
        client.post("/api/library/system16", json=keeping)
    page.goto(server.address)
    trash, dialog = page.get_by_role("region", name="Trash"), page.get_by_role("dialog")
    for name in (fight.state["name"], "Duel"):
        press(page, f"Delete {name}")
        press(dialog, "Delete")
        expect(trash.get_by_role("listitem").first).to_contain_text(name)
        press(trash, f"Restore {name}")
        expect(trash.get_by_role("listitem")).to_have_count(1)
        expect(page.get_by_role("button", name=f"Delete {name}", exact=True)).to_be_visible()
    assert fight.look()["ogre"]["numbers"]["hp"] == 59 - 9

    def life():
        return client.get("/api/library/system16/<b>Troll").json()["life"]

    expect(trash).to_contain_text("System-16 · replaced")
    with page.expect_response("**/api/trash?*"):
        press(trash, "Restore <b>Troll")
        press(dialog, "Cancel")
    assert life() == 5
    press(trash, "Restore <b>Troll")
    press(dialog, "Replace")
    expect(page.get_by_text("<b>Troll is restored.")).to_be_visible()
    assert life() == 20
    assert client.get("/api/trash").json()["total"] == 1
