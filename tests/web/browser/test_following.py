"""A log stays at its end until its reader scrolls up."""

import json

import pytest
from playwright.sync_api import expect

from at_screen import Screen
from served import Fight

LONG = " ".join(["Ragnhild the Exceedingly Long-Named of the Northern Fells"] * 2)
SIDES = [
    {"name": "Party", "players": True, "fighters": [{"name": n, "hp": 900} for n in ("Ann", LONG)]},
    {"name": "Foes", "fighters": ["Orc"]},
]
FROM_END = "box => box.scrollHeight - box.scrollTop - box.clientHeight"
TWO_FRAMES = "() => new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"


@pytest.mark.parametrize("reader", ["players", "game master"])
def test_the_log_follows_whatever_wraps_or_resizes_unless_it_is_scrolled_up(
    new_page, server, reader
):
    page = new_page(viewport={"width": 1920, "height": 1080})
    text = json.dumps({"system": "dnd5e", "distance": 30, "sides": SIDES})
    fight = Fight.start(server.client, text=text)
    fight.do("order", fighters=["Ann", LONG]).do("finish")
    fight.post("do", commands=[{"do": "damage", "fighters": ["ann"], "amount": 1}] * 25)
    if reader == "players":
        token = server.client.get("/api/share").json()["links"][0].rpartition("/")[2]
        page.goto(f"{server.address}/watch/{token}")
        box = page.get_by_role("log")
    else:
        box = Screen(page, server, fight).log.locator(".scroller")

    def from_end_after(amount):
        fight.do("damage", fighters=["ann"], amount=amount)
        expect(box.locator("p, li").last).to_contain_text(f" {amount}")
        page.evaluate(TWO_FRAMES)
        return box.evaluate(FROM_END)

    assert from_end_after(41) < 2
    fight.do("next_turn")
    assert from_end_after(42) < 2
    page.set_viewport_size({"width": 1200, "height": 700})
    assert from_end_after(43) < 2
    box.evaluate("box => { box.scrollTop -= 200 }")
    assert from_end_after(44) >= 150
    page.set_viewport_size({"width": 1200, "height": 640})
    assert from_end_after(45) >= 150
    box.evaluate("box => { box.scrollTop = box.scrollHeight }")
    assert from_end_after(46) < 2
