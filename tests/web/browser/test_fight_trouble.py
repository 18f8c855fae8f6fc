"""Two tabs, a server that dies, a full disk, and a name that looks like code."""

import sys

import pytest
from playwright.sync_api import expect

from at_screen import CAVE, Screen
from served import serving


def test_two_tabs_stay_in_step(new_page, server):
    one = Screen.open(new_page(), server)
    other = Screen(new_page(), server, one.fight)
    one.press("n")
    other.is_turn_of("ogre")
    other.press(other.letter("goblin"), "2", "Enter")
    one.has("goblin", 5)
    expect(one.page.get_by_role("group", name="The odds from here")).to_contain_text("%")
    expect(one.row("tove")).to_contain_text("falls")


def test_a_hidden_tab_lets_go_and_catches_up(page, server):
    screen = Screen.open(page, server)
    expect(screen.row("tove")).to_contain_text("falls")
    hide = """hidden => {
      Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
      document.dispatchEvent(new Event("visibilitychange"));
    }"""
    with page.expect_event("requestfailed", lambda request: "/events" in request.url):
        page.evaluate(hide, True)
    screen.fight.do("next_turn")
    page.evaluate(hide, False)
    screen.is_turn_of("ogre")


def test_a_tab_that_has_missed_a_change_does_not_act_on_it(page, server):
    page.route("**/events?*", lambda route: None)
    screen = Screen.open(page, server)
    screen.fight.do("next_turn")
    screen.press("n")
    expect(page.get_by_role("status")).to_contain_text("had moved on")
    screen.is_turn_of("ogre")
    assert screen.saved()["turn"] == "ogre"


def test_the_same_question_is_back_after_the_server_is_killed(page, tmp_path):
    alert = page.get_by_role("alert")
    with serving(tmp_path) as server:
        screen = Screen.open(page, server)
        screen.press("a", screen.letter("ogre"))
        screen.enter("15")
        asked = screen.prompt.inner_text()
    expect(alert).to_contain_text("does not answer")
    screen.enter("7")
    expect(screen.entry).to_have_value("7")
    with serving(tmp_path, port=server.port):
        expect(alert).to_be_empty()
        expect(screen.prompt).to_have_text(asked)
        screen.press("Enter")
        screen.has("ogre", 52)


@pytest.mark.skipif(sys.platform != "linux", reason="needs prlimit")
def test_a_full_disk_is_told_until_there_is_room(page, tmp_path):
    import resource

    with serving(tmp_path) as server:
        screen = Screen.open(page, server)
        screen.press(screen.letter("ogre"), "9", "Enter")
        room = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (0, room[1]))
        screen.enter("5")
        screen.press("ArrowUp", "ArrowDown")
        expect(page.get_by_role("alert")).to_contain_text("could not be saved")
        screen.has("ogre", 50)
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, room)
        screen.press("Enter")
        screen.has("ogre", 45)
        expect(page.get_by_role("alert")).to_be_empty()


def test_a_name_stays_text(page, server):
    name = "<script>x()</script><img src=x>"
    screen = Screen.open(page, server, CAVE.replace("Tove", f"'{name}'"), [name])
    id = screen.fight.state["turn"]
    screen.press(screen.letter(id), "1", "Enter", "/")
    for place in (screen.row(id), screen.prompt, screen.card, screen.log):
        expect(place).to_contain_text(name)
    expect(page.get_by_role("dialog")).to_contain_text(name)
    expect(page.locator("body script, main img, dialog img")).to_have_count(0)


def test_a_fight_that_is_not_there_says_so(page, server):
    page.goto(f"{server.address}/fight/nothing")
    expect(page.get_by_role("alert")).to_contain_text("no such fight")
