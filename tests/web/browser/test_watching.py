"""The players' page follows the table, and finds its way back to it."""

import json
import re

from playwright.sync_api import expect

from served import Fight, serving

SIDES = [
    {"name": "Party", "players": True, "fighters": [{"name": "Ann", "hp": 30}]},
    {"name": "Foes", "fighters": [{"name": "<script>Orc", "hp": 40}, {"name": "Lurker"}]},
]


def begin(server):
    text = json.dumps({"system": "dnd5e", "map": ["1.~.22"], "sides": SIDES})
    fight = Fight.start(server.client, text=text, secret=["lurker"])
    return fight.do("order", fighters=["ann"]).do("finish")


def watch(page, server):
    token = server.client.get("/api/share").json()["links"][0].rpartition("/")[2]
    page.goto(f"{server.address}/watch/{token}")
    page.wait_for_selector("[data-link=live]")
    return page.get_by_role("heading", level=1)


def test_a_phone_follows_the_fight_and_then_the_next(new_page, server):
    page, fight = new_page(viewport={"width": 360, "height": 700}), begin(server)
    headline = watch(page, server)
    expect(headline).to_have_text("Ann has the turn")
    rows = page.get_by_role("region", name="Order of play").get_by_role("listitem")
    fight.do("damage", fighters=["ann", "script-orc"], amount=21)
    fight.do("add_condition", fighter="script-orc", condition="prone").do("next_turn")
    expect(rows.locator(".health")).to_have_text(["hit points 9/30", "bloodied"])
    expect(rows.last.locator(".conditions")).to_have_text("prone")
    expect(page.get_by_role("img", name="<script>Orc, Foes")).to_be_visible()
    lines = page.get_by_role("log").locator("p")
    expect(lines.filter(has_text="Ann takes 21 damage.")).to_have_count(1)
    assert "Lurker" not in page.content()
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    for _ in range(3):
        fight.post("undo")
    expect(lines).to_have_text(["Round 1", "Ann"])
    Fight.start(server.client, example="tavern").do("next_turn")
    expect(rows).to_have_count(6)
    expect(page.get_by_role("application")).to_be_hidden()


def test_a_tv_shows_all_on_one_screen_in_the_browsers_language(new_page, server):
    page = new_page(viewport={"width": 1920, "height": 1080}, locale="sv-SE")
    begin(server)
    expect(watch(page, server)).to_have_text("Ann står på tur")
    for part in (".ground", ".order", ".log"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    expect(page.get_by_text("oskadd")).to_be_visible()


def test_a_silent_line_is_given_up_and_opened_again(page, server):
    begin(server)
    page.clock.install()
    watch(page, server)
    with page.expect_request("**/events?*"):
        page.clock.fast_forward(26_000)
    expect(page.locator("body")).to_have_attribute("data-link", "live")


def test_it_comes_back_after_a_restart_and_says_when_the_link_is_replaced(page, tmp_path):
    notice = page.get_by_role("status")
    with serving(tmp_path) as server:
        headline = watch(page, server)
        expect(headline).to_have_text("Waiting for a fight")
        id = begin(server).id
        expect(headline).to_have_text("Ann has the turn")
    expect(notice).to_contain_text("Cut off")
    expect(headline).to_have_text("Ann has the turn")
    with serving(tmp_path, port=server.port) as server:
        Fight(server.client, id).do("remove", fighter="lurker").do("remove", fighter="script-orc")
        expect(headline).to_have_text("Victory for Party")
        expect(notice).to_be_empty()
        server.client.post("/api/share/new-link")
        expect(notice).to_contain_text("replaced")
        expect(page.get_by_role("main")).to_be_hidden()


def test_no_page_tells_of_a_secret_foe_or_of_what_the_fight_was_called(page, server):
    foes = [{"name": "Troll", "secret": True}, {"name": "Troll"}]
    sides = [SIDES[0] | {"fighters": ["Ann"]}, {"name": "Foes", "fighters": foes}]
    text = json.dumps({"system": "pentagram", "name": "Storskurk 45 kp", "sides": sides})
    fight = Fight.start(server.client, text=text).do("order", fighters=["ann"]).do("finish")
    fight.do("add_condition", fighter="ann", condition="engaged", source="troll-1")
    fight.do("add_condition", fighter="ann", condition="prone")
    watch(page, server)
    expect(page.locator(".conditions")).to_have_text(["lying down"])
    assert page.locator(".order li").evaluate_all("all => all.map(one => one.dataset.id)") == [
        "ann",
        "troll",
    ]
    assert not re.search("Storskurk|45 kp|Troll [12]|engaged", page.content())
    fight.do("secret", fighter="troll-1", on=False)
    expect(page.locator(".conditions").first).to_contain_text("engaged")
    assert "Storskurk" not in page.content()


def test_a_pentagram_player_is_told_her_pool_her_dice_and_her_edge_and_none_of_the_foes(
    page, server
):
    axe = {"name": "Axe", "damage": 3}
    ann = {"name": "Ann", "agility": 4, "acrobatics": 6, "dexterity": 3, "melee": 5}
    troll = {"name": "Troll", "physique": 3, "melee": 7, "protection": 4, "toughness": 9}
    sides = [
        SIDES[0] | {"fighters": [ann | {"weapons": [axe]}]},
        {"name": "Foes", "fighters": [troll | {"weapons": [axe | {"properties": ["small"]}]}]},
    ]
    fight = Fight.start(server.client, text=json.dumps({"system": "pentagram", "sides": sides}))
    fight.do("order", fighters=["troll"]).do("finish").do("attack", target="ann")
    fight.do("choose", option="add a luck die").do("choose", option="duck with acrobatics")
    watch(page, server)
    expect(page.locator(".prompt")).to_have_text("Ann defends against Troll: roll 5d10≤6")
    fight.do("roll", faces=[10, 10, 10, 1, 2, 3, 4, 9]).do("choose", option="give stress")
    fight.do("choose", option="shed stress").do("choose", option="counterattack Axe")
    fight.do("choose", option="decline")
    pool = int(fight.state["question"]["dice"].partition("d")[0])
    fight.do("roll", faces=[1] + [10] * (pool - 1))
    dice = int(fight.state["question"]["dice"].partition("d")[0])
    fight.do("roll", faces=[9] * dice)
    log = page.get_by_role("log")
    for line in (
        "Ann spends 1 luck on dice.",
        "Ann defends: 5d10≤6 [1, 2, 3, 4, 9].",
        "Ann spends 1 edge to give Troll Stress.",
        "Ann spends 1 edge to shed Stress: 1 → 0.",
        "Ann spends 2 edge on a counterattack with Axe.",
        f"Ann rolls damage: {dice}d10 {[9] * dice}.",
        "Troll is hurt.",
    ):
        expect(log).to_contain_text(line)
    assert not re.search(r"≤7|\[10, 10|protection", log.inner_text())
