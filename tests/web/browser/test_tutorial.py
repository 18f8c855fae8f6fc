"""The keys and clicks of docs/tutorial.md do what it says."""

import re

from playwright.sync_api import expect

from at_screen import Screen
from manual import ROOT, blocks
from served import Fight

TUTORIAL = ROOT / "docs/tutorial.md"


def follow(screen, step):
    """Does a numbered step as its words say, and waits for what it quotes the page as saying."""
    page = screen.page
    for verb, words, quoted in re.findall(
        r"(?i)(press|type|then) `(.+?)`|says \*\*(.+?)\*\*", step
    ):
        if quoted:
            expect(page.locator("main")).to_contain_text(quoted)
        elif verb.lower() == "type":
            screen.enter(words)
        else:
            screen.press(words)


def steps_of(section):
    text = TUTORIAL.read_text("utf-8").split(f". {section}\n")[1].split("\n## ")[0]
    return re.findall(r"^\d\. (.*)", text, re.MULTILINE)


def test_from_initiative_to_the_next_forecast(page, server):
    cave = blocks("yaml", pages=[TUTORIAL])[0].text.replace("count: 5", "count: 3")
    screen = Screen(page, server, Fight.start(server.client, text=cave))

    expect(screen.prompt).to_have_text("Initiative for Brand: roll d20+2")
    for step in steps_of("Roll initiative"):
        follow(screen, step)
    expect(screen.prompt).to_have_text("Tove to act")

    for step in steps_of("Play a character's turn"):
        follow(screen, step)
    screen.has("goblin-1", 0)
    screen.is_turn_of("goblin-2")

    attack = screen.log.get_by_text("Goblin 2 attacks")
    for step, attacks in zip(steps_of("Play a monster's turn"), (1, 0, 1), strict=True):
        follow(screen, step)
        expect(attack).to_have_count(attacks)

    for step, left in zip(steps_of("Overrule the rules"), (18, 22, 22), strict=True):
        follow(screen, step)
        screen.has("bugbear", left)
    expect(screen.row("bugbear")).to_contain_text("poisoned, 3 rd")

    screen.press("Escape", "Shift+I", "Shift+K", "Shift+L")
    follow(screen, steps_of("Finish, and keep the party")[1])
    expect(screen.prompt).to_have_text("Victory for Party")
    page.get_by_role("link", name="Save the party").click()
    expect(page.get_by_role("dialog").get_by_label("Name")).to_be_focused()
    page.keyboard.type("The band\n")

    expect(page.get_by_label("Saved party").locator("option:checked")).to_have_text("The band")
    page.get_by_label("Foes", exact=True).fill("4 wolves")
    page.get_by_text("More options").click()
    page.get_by_role("button", name="Simulate", exact=True).click()
    expect(page.get_by_text("The band is played as it now is")).to_be_visible()
    page.get_by_role("button", name="Start the fight").click()
    expect(screen.row("wolf-4")).to_be_visible()
