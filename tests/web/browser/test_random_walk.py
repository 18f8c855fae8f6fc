"""Seeded keys and clicks on the real page. What it announces must be what then happens."""

import random
import re

import pytest

from at_screen import Screen
from served import Fight

STEPS = 70
ANNOUNCED = """() => ({
  mode: document.querySelector("#echo").dataset.mode,
  way: document.querySelector("#echo .way.first")?.firstChild.data ?? null,
  hint: document.querySelector("#echo .faint")?.textContent ?? "",
  next: document.querySelector(".steps .primary").firstChild.data,
})"""


class Walk:
    def __init__(self, screen, seed):
        self.screen, self.page, self.chance = screen, screen.page, random.Random(seed)
        self.checked = set()

    def look(self):
        self.state = self.screen.saved()
        self.moments = self.get("moments")
        self.log = [line["text"] for line in self.get("log")]

    def get(self, what):
        return self.screen.fight.client.get(f"{self.screen.fight.path}/{what}").json()

    def after(self, act):
        """What was answered and overridden, the first first, and the new lines of the log."""
        self.look()
        version, lines, known = self.state["version"], len(self.log), self.moments[:1]
        act()
        self.look()
        new = self.moments[: self.moments.index(known[0])] if known else self.moments
        assert bool(new) <= (self.state["version"] != version)
        return [moment["text"] for moment in reversed(new)], self.log[lines:]

    def someone(self):
        return self.chance.choice(
            [f for f in self.state["fighters"] if f["id"] in self.state["order"]]
        )

    def is_refused(self):
        return self.page.locator('.notice[data-kind="error"]').count() > 0

    def enter(self, text=""):
        self.page.keyboard.type(text)
        said, asked = self.page.evaluate(ANNOUNCED), self.state["question"]
        done, _ = self.after(lambda: self.screen.press("Enter"))
        way = said["way"]
        if text.isdigit() and asked and asked["kind"] == "roll":
            assert said["mode"] == "roll"
        if way is None or self.is_refused():
            assert done == []
            self.screen.press("Escape")
        elif harm := re.fullmatch(r"(Damage|Heal) (.+): (\d+)", way):
            verb = "deals" if harm[1] == "Damage" else "gives back"
            assert done[0] == f"The game master {verb} {harm[3]} to {harm[2]}."
            self.checked.add("damage")
        elif said["mode"] == "roll":
            assert asked["prompt"].startswith(done[0].partition(" → ")[0])
            assert not re.search(r"(total is|:) \d+$", way) or done[0].endswith(f"→ {text}")
            self.checked.add("roll")
        elif way == "Let it pass":
            assert done[0] == f"{asked['prompt']} → No"
        elif said["mode"] == "choice" and way != "Let tactics choose":
            assert done[0].endswith(way.removesuffix(", against the rules"))

    def number(self):
        self.enter(self.chance.choice(["1", "2", "3", "12", "17", "-2", "+3"]))

    def point(self):
        """It only selects, unless a target is what is asked for."""
        one, asked = self.someone(), self.state["question"]
        by_key = self.chance.random() < 0.5
        row = self.screen.row(one["id"]).locator(".name")
        done, _ = self.after(
            lambda: self.screen.press(self.screen.letter(one["id"])) if by_key else row.click()
        )
        offered = not asked["turn"] and one["id"] in [o["fighter"] for o in asked["options"]]
        assert done[:1] == [f"{asked['prompt']} → {one['name']}"] * offered

    def attack(self):
        asked, one = self.state["question"], self.someone()
        assert self.after(lambda: self.screen.press("a"))[0] == []
        if not asked["turn"]:
            return
        attacker = self.screen.fight[asked["owner"]]["name"]
        assert self.page.evaluate(ANNOUNCED)["hint"].startswith(attacker)
        done, lines = self.after(lambda: self.screen.press(self.screen.letter(one["id"])))
        if self.is_refused():
            assert done == []
            return
        assert done[0].startswith(f"{attacker}: ")
        aimed = [text for text in done if text.startswith(f"Whom does {attacker} attack?")]
        assert all(text.endswith(f"→ {one['name']}") for text in aimed)
        assert not any("The game master deals" in line for line in lines)
        self.checked.add("attack")

    def option(self):
        buttons = self.page.locator(".answers [data-option]:not([data-barred])")
        if count := buttons.count():
            button = buttons.nth(self.chance.randrange(count))
            text = button.get_attribute("title")
            assert self.after(button.click)[0][0].endswith(f"→ {text}")

    def onward(self):
        said, before = self.page.evaluate(ANNOUNCED)["next"], self.state
        done, _ = self.after(lambda: self.screen.press("n"))
        if said == "Let it pass":
            assert done[0].endswith("→ No")
        elif said == "Next turn" and before["question"]["turn"]:
            assert done[0].endswith((": End turn", ": Wait"))
            self.checked.add("next")

    def play(self):
        self.screen.press("p")

    def undo_and_redo(self):
        self.look()
        log, last = self.log, self.state["last"]
        if self.state["can_undo"]:
            self.screen.press("u")
            assert self.page.get_by_role("status").inner_text() == f"Undone: {last}"
            self.screen.press("r")
            self.look()
            assert self.log == log


@pytest.mark.parametrize("example", ["green-dragon", "tavern", "toll-bridge"])
def test_what_is_announced_is_what_happens(page, server, example):
    walk = Walk(Screen(page, server, Fight.start(server.client, example=example)), example)
    walk.screen.press("n")
    steps = [*[walk.number, walk.attack, walk.point, walk.onward] * 2, walk.enter, walk.option]
    steps += [walk.play, walk.undo_and_redo]
    for _ in range(STEPS):
        walk.look()
        if walk.state["over"]:
            break
        walk.chance.choice(steps)()
    assert walk.checked >= {"damage", "roll", "attack", "next"}
