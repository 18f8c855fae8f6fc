"""The map alone, in a page that notes what it is told, with the server's own ground."""

import json

import pytest
from playwright.sync_api import expect

from served import Fight

HALL = ["#########", "#...#..:#", "#.~.#.%!#", "#.=..._.#", "#########"]
ANN = {"name": "Ann", "class": "sorcerer", "level": 5, "spells": ["web", "burning hands"]}
FOES = [{"name": "<b>Orc", "hp": 40, "at": [5, 3]}, {"name": "Imp", "at": [1, 3]}]
MOUNT = """async () => {
  const { createMap } = await import("/static/map/map.js");
  const [box, button] = ["div", "button"].map((tag) => document.createElement(tag));
  box.style.height = "500px";
  button.id = "outside";
  document.body.replaceChildren(button, box);
  button.focus();
  window.told = [];
  window.map = createMap(box, {
    onFighter: (id) => told.push(["fighter", id]),
    onMove: (...move) => told.push(["move", ...move]),
    onOption: (label) => told.push(["option", label]),
  });
}"""
MIDDLE = """([x, y]) => {
  const matrix = document.querySelector(".map-canvas").getScreenCTM();
  const point = new DOMPoint(40 * x + 20, 40 * y + 20).matrixTransform(matrix);
  return [point.x, point.y];
}"""


class Map:
    def __init__(self, page, server, **keys):
        sides = [
            {"name": "A", "players": True, "fighters": [ANN | {"at": [1, 1]}]},
            {"name": "B", "fighters": FOES},
        ]
        text = json.dumps({"system": "dnd5e", "sides": sides, **(keys or {"map": HALL})})
        self.fight = Fight.start(server.client, text=text)
        self.fight.do("order", fighters=["ann"]).do("finish")
        self.page, self.status = page, page.locator(".map-status")
        page.emulate_media(reduced_motion="reduce")
        token = server.client.get("/api/share").json()["links"][0].rpartition("/")[2]
        page.goto(f"{server.address}/watch/{token}")
        page.wait_for_selector("[data-link=live]")
        page.evaluate(MOUNT)
        self.show()

    def show(self, *selected):
        ground = self.fight.client.get(f"{self.fight.path}/ground").json()
        given = self.fight.state | {"ground": ground, "selected": selected}
        self.page.evaluate("(given) => map.show(given)", given)

    def do(self, what, **keys):
        self.fight.do(what, **keys)
        self.show()

    def at(self, x, y):
        return self.page.evaluate(MIDDLE, [x, y])

    def told(self):
        return self.page.evaluate("told.splice(0)")

    def token(self, id):
        return self.page.locator(f"[data-id='{id}']")

    def drag(self, start, end):
        self.page.mouse.move(*self.at(*start))
        self.page.mouse.down()
        self.page.mouse.move(*self.at(*end), steps=3)

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)


def test_tokens_say_who_they_are_and_a_click_leaves_the_keyboard_alone(page, server):
    map = Map(page, server)
    map.fight.do("damage", fighters=["b-orc"], amount=10).do("secret", fighter="b-orc")
    map.do("damage", fighters=["imp"], amount=99)
    orc = page.get_by_role("img", name="<b>Orc, B, secret, hit points 30/40, square 5, 3")
    expect(orc.locator(".map-health")).to_have_attribute("stroke-dasharray", "75.0 100")
    expect(orc.locator(".map-secret")).to_be_visible()
    expect(map.token("imp").locator(".map-cross")).to_be_visible()
    expect(map.token("ann").locator(".map-pointer")).to_be_visible()
    expect(orc.locator(".map-pointer")).to_be_hidden()
    page.mouse.click(*map.at(5, 3))
    assert map.told() == [["fighter", "b-orc"]]
    expect(page.locator("#outside")).to_be_focused()
    map.do("remove", fighter="imp")
    expect(map.token("imp")).to_have_count(0)


def test_a_drag_shows_the_length_of_the_walk_and_can_be_called_off(page, server):
    map = Map(page, server)
    # Round the wall, and not the 15 feet of a straight line.
    map.drag((1, 1), (4, 3))
    expect(page.locator(".map-ruler.map--walks")).to_have_text("20 ft")
    map.show()
    page.mouse.up()
    assert map.told() == [["move", "ann", 4, 3]]
    map.drag((5, 3), (7, 1))
    expect(page.locator(".map-ruler:not(.map--walks)")).to_have_text("10 ft")
    map.press("Escape")
    page.mouse.up()
    assert map.told() == []
    page.mouse.click(*map.at(5, 3))
    assert map.told() == [["fighter", "b-orc"]]


def test_squares_and_aims_are_answered_by_a_click(page, server):
    map = Map(page, server)
    map.do("choose", option="move")
    page.mouse.click(*map.at(7, 1))
    page.mouse.click(*map.at(3, 3))
    assert map.told() == [["option", "to 3,3"]]
    map.fight.do("choose", option="to 3,3")
    map.do("choose", option="cast Burning Hands")
    for square, caught in (((1, 3), "Imp"), ((5, 3), "<b>Orc")):
        page.mouse.move(*map.at(*square))
        expect(map.status).to_have_text(f"Catches {caught}")
    expect(page.locator(".map-area")).to_be_visible()
    expect(page.locator(".map--caught")).to_have_attribute("data-id", "b-orc")
    page.mouse.click(*map.at(5, 3))
    assert map.told() == [["option", "at <b>Orc"]]


def test_the_keyboard_reads_the_ground_moves_answers_and_leaves(page, server):
    map = Map(page, server)
    page.evaluate("map.focus()")
    map.press("ArrowRight", "ArrowDown")
    spoken = page.locator("[aria-live]")
    expect(spoken).to_have_text("difficult ground, a walk of 10 ft, square 2, 2")
    map.press("Enter", "PageDown", "PageDown", "Enter")
    assert map.told() == [["move", "ann", 2, 2], ["fighter", "b-orc"]]
    map.show("b-orc")
    map.press("ArrowUp", "Enter")
    assert map.told() == [["move", "b-orc", 5, 2]]
    map.do("choose", option="cast Web")
    map.press("PageUp", "Enter", "Escape")
    assert map.told() == [["option", "at Imp"]]
    expect(page.locator("#outside")).to_be_focused()


def test_fingers_drag_and_pinch_and_see_an_aim_before_they_choose_it(new_page, server):
    page = new_page(has_touch=True, viewport={"width": 390, "height": 700})
    map, chromium = Map(page, server), page.context.new_cdp_session(page)

    def touch(*moments):
        for kind, points in zip(("Start", "Move", "End"), (*moments, []), strict=True):
            points = [{"x": x, "y": y, "id": id} for id, (x, y) in enumerate(points)]
            chromium.send(
                "Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points}
            )

    touch([map.at(1, 1)], [map.at(3, 2)])
    assert map.told() == [["move", "ann", 3, 2]]
    map.do("choose", option="cast Web")
    page.touchscreen.tap(*map.at(1, 3))
    expect(map.status).to_contain_text("Tap again")
    assert map.told() == []
    page.touchscreen.tap(*map.at(1, 3))
    assert map.told() == [["option", "at Imp"]]
    wide = [map.at(2, 2), map.at(6, 2)]
    touch([map.at(3, 2), map.at(5, 2)], wide)
    assert map.at(3, 2) + map.at(5, 2) == pytest.approx(wide[0] + wide[1], abs=2)


def test_open_ground_follows_the_fight_until_it_is_panned(page, server):
    map = Map(page, server, distance=30)
    map.do("move", fighter="imp", x=60, y=-20)
    for id in ("ann", "imp"):
        expect(map.token(id)).to_be_in_viewport(ratio=1)
    page.mouse.move(*(there := map.at(30, -10)))
    page.mouse.wheel(0, -900)
    expect(map.token("imp")).not_to_be_in_viewport()
    assert map.at(30, -10) == pytest.approx(there, abs=5)
    goal = map.at(33, -8)
    map.drag((30, -10), (33, -8))
    page.mouse.up()
    map.show()
    assert (map.at(30, -10), map.told()) == (pytest.approx(goal, abs=2), [])
    page.get_by_role("button", name="Show the whole fight").click()
    expect(map.token("imp")).to_be_in_viewport(ratio=1)


def test_on_the_fights_own_page_a_drag_walks_and_a_click_aims(page, server):
    map = Map(page, server)
    page.goto(f"{server.address}/fight/{map.fight.id}")
    page.wait_for_selector(".map-walk")
    map.drag((1, 1), (3, 3))
    page.mouse.up()
    expect(page.get_by_role("img", name="square 3, 3")).to_be_visible()
    assert map.fight.look()["ann"]["numbers"]["movement"] == 15
    map.fight.do("choose", option="cast Web")
    page.wait_for_selector(".map-spot")
    page.mouse.click(*map.at(5, 3))
    expect(page.locator(".map-zone")).to_be_visible()
    assert "in Web" in [condition["key"] for condition in map.fight.look()["b-orc"]["conditions"]]


def test_open_ground_has_its_edges_drawn_and_a_map_has_none(page, server):
    # They stand from 1, 1 to 5, 3, and ten feet are two squares.
    Map(page, server, distance=30, edges=10)
    box = page.locator(".map-border").evaluate(
        "(edge) => { const b = edge.getBBox(); return [b.x, b.y, b.width, b.height]; }"
    )
    assert [length / 40 for length in box] == [-1, -1, 9, 7]
    Map(page, server)
    expect(page.locator(".map-border")).to_have_attribute("d", "")
