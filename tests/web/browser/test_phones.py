"""The game master's page on a phone, upright and on its side."""

import pytest
from playwright.sync_api import expect

from at_screen import CAVE, Screen
from served import Fight

FIELD = CAVE + "distance: 200\n"
BRAWL = """
system: pentagram
sides:
  - {name: Party, players: true, fighters: [{name: Tove, dexterity: 5, melee: 5, luck: 0}]}
  - {name: Foes, fighters: [{name: Troll, agility: 5, acrobatics: 5}]}
"""
UPRIGHT, WIDE, NARROW = (390, 844), (844, 340), (667, 330)
# What is under the middle of each, since a box that scrolls may hide it.
UNCOVERED = """all => all.map(one => {
  const { x, y, width, height } = one.getBoundingClientRect();
  return one.contains(document.elementFromPoint(x + width / 2, y + height / 2));
})"""


def phone(new_page, size):
    viewport = {"width": size[0], "height": size[1]}
    return new_page(viewport=viewport, has_touch=True, is_mobile=True)


@pytest.mark.parametrize("size", [WIDE, NARROW])
def test_on_its_side_the_map_the_order_and_the_entry_are_all_in_use(new_page, server, size):
    screen = Screen.open(phone(new_page, size), server, FIELD)
    page = screen.page
    for part in (".map-canvas", ".roster", "#entry", '.steps [data-key="n"]'):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    for part in (".map-canvas", ".order"):
        assert page.locator(part).bounding_box()["height"] > 200
    screen.row("ogre").tap()
    screen.entry.fill("3")
    screen.echo.get_by_role("button").first.tap()
    screen.has("ogre", 56)


@pytest.mark.parametrize("size", [UPRIGHT, WIDE, NARROW])
def test_every_outcome_of_a_roll_is_in_sight(new_page, server, size):
    fight = Fight.start(server.client, text=BRAWL).do("order", fighters=["tove"]).do("finish")
    fight.do("attack", target="troll")
    while fight.state["question"]["kind"] == "choice":
        fight.do("choose", option="duck with acrobatics")
    outcomes = Screen(phone(new_page, size), server, fight).page.locator("[data-outcome]")
    count = len(fight.state["question"]["outcomes"])
    assert count >= 9
    expect(outcomes).to_have_count(count)
    assert outcomes.evaluate_all(UNCOVERED) == [True] * count


@pytest.mark.parametrize("size", [UPRIGHT, NARROW])
def test_a_square_that_is_asked_for_is_large_enough_to_tap(new_page, server, size):
    screen = Screen.open(phone(new_page, size), server, FIELD)
    page, (x, y) = screen.page, screen.fight["tove"]["square"]
    side = "document.querySelector('.map-canvas').getScreenCTM().a * 40"
    screen.fight.do("choose", option="move")
    page.wait_for_function(f"() => {side} > 31 && document.querySelector('.map-walk.map--asked')")
    middle = """([x, y]) => {
      const at = new DOMPoint(40 * x + 20, 40 * y + 20)
        .matrixTransform(document.querySelector('.map-canvas').getScreenCTM());
      return [at.x, at.y];
    }"""
    left, top = page.evaluate(middle, [x + 2, y + 1])
    # A finger is not exact.
    page.touchscreen.tap(left + 12, top - 12)
    screen.option("end turn").wait_for(state="attached")
    assert screen.fight.look()["tove"]["square"] == [x + 2, y + 1]
    page.get_by_role("navigation").get_by_role("button", name="Map").tap()
    expect(page.locator('.map-token[data-id="ogre"]')).to_be_in_viewport()
