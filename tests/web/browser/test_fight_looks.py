"""Languages, a phone, a screen reader, the map and sharing."""

import re

import pytest
from playwright.sync_api import expect

from at_screen import CAVE, Screen

FIELD = CAVE + "distance: 30\n"


@pytest.mark.parametrize(
    ("locale", "onward", "typed"),
    [("sv-SE", "Nästa tur", "8T1 eld smi 30"), ("nb-NO", "Neste tur", "8T1 ild smi 30")],
)
def test_the_page_and_the_entry_follow_the_browsers_language(
    new_page, server, locale, onward, typed
):
    screen = Screen.open(new_page(locale=locale), server)
    screen.page.get_by_role("button", name=onward).click()
    screen.is_turn_of("ogre")
    screen.press(screen.letter("ogre"))
    screen.enter(typed)
    screen.has("ogre", 51)
    expect(screen.log).to_contain_text("ighetsgrad 30")


def test_a_phone_needs_no_keys_and_no_sideways_scroll(new_page, server):
    page = new_page(viewport={"width": 360, "height": 700}, has_touch=True, is_mobile=True)
    screen = Screen.open(page, server, FIELD)
    screen.row("ogre").tap()
    screen.row("goblin").locator(".letter").tap()
    screen.entry.fill("3")
    page.get_by_role("button", name="Damage Ogre, Goblin").tap()
    screen.has("ogre", 56)
    screen.has("goblin", 4)
    for tab, pane in [("Turn", ".card"), ("Map", ".ground"), ("Log", ".log"), ("Order", ".roster")]:
        page.get_by_role("navigation").get_by_role("button", name=tab).tap()
        expect(page.locator(pane)).to_be_in_viewport(ratio=1)
        for name in ("Next turn", "Undo", "Menu"):
            expect(page.get_by_role("button", name=name)).to_be_in_viewport(ratio=1)
        too_wide = "all => all.filter(one => one.scrollWidth > one.clientWidth + 1).length"
        assert page.locator("html, body, .bar, .scroller, .order").evaluate_all(too_wide) == 0


def test_a_screen_reader_gets_names_and_news_and_keeps_its_place(page, server):
    screen = Screen.open(page, server, FIELD)
    expect(screen.option("attack Mace")).to_be_visible()
    outline = page.locator("body").aria_snapshot()
    assert not re.search(
        r"- (button|textbox|link|option|listbox|region|img)(:| \[|$)", outline, re.M
    )
    for name in ("Order", "The question", "Stat block", "Map", "Log"):
        assert f'region "{name}"' in outline
    expect(screen.prompt).to_have_attribute("aria-live", "polite")
    expect(screen.row("tove")).to_have_accessible_name(re.compile("Tove.*its turn.*hit points 60"))

    screen.press(screen.letter("ogre"), "9", "Enter", "2", "Enter")
    news = page.get_by_role("log")
    expect(news).to_contain_text("48")
    expect(news).not_to_contain_text("59")

    onward = page.get_by_role("button", name="Next turn")
    onward.focus()
    screen.press("Enter")
    screen.is_turn_of("ogre")
    expect(onward).to_be_focused()
    screen.option("attack Javelin").wait_for()
    screen.option("end turn").focus()
    screen.press("Enter")
    screen.option("attack Scimitar").wait_for()
    assert page.evaluate("document.activeElement !== document.body")


def test_a_square_is_typed_or_picked_on_the_map(page, server):
    screen = Screen.open(page, server, FIELD)
    x, y = screen.fight["tove"]["square"]
    screen.click("move")
    screen.enter(f"{x - 2},{y}")
    expect(screen.card).to_contain_text("20 ft")
    screen.press("m", "ArrowUp", "Enter", "Escape")
    expect(screen.card).to_contain_text("15 ft")
    assert screen.fight.look()["tove"]["square"] == [x - 2, y - 1]


def test_sharing(page, server):
    screen = Screen.open(page, server)
    page.get_by_role("button", name="Share").click()
    link = page.get_by_role("dialog").get_by_role("link")
    old = link.inner_text()
    assert server.client.get(f"{old}/view").json()["order"] == screen.fight.state["order"]
    for name, health in [("a number", "number"), ("a word", "word")]:
        page.get_by_role("button", name=name).click()
        expect(page.get_by_role("button", name=name)).to_have_attribute("aria-pressed", "true")
        assert server.client.get("/api/share").json()["health"] == health
    page.get_by_role("button", name="New link").click()
    expect(link).not_to_have_text(old)
