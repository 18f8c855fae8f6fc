"""A whole fight in each game, by choices made on the page and by real dice."""

import json
from pathlib import Path

from playwright.sync_api import expect

from at_screen import CAVE, Screen

DUEL = """
system: pentagram
sides:
  - name: Guests
    players: true
    fighters:
      - {name: Vide, physique: 3, melee: 6, protection: 0, weapons: [{name: Sword, damage: 4}]}
  - name: Ruffians
    fighters:
      - {name: Smith, physique: 3, melee: 4, protection: 0, weapons: [{name: Club, damage: 3}]}
"""
BRIDGE = """
system: system16
sides:
  - name: Travellers
    players: true
    fighters: [{name: Hunter, endurance: 4, life: 5, weapons: [{name: Spear, damage: 1d6}]}]
  - name: Robbers
    fighters: [{name: Robber, endurance: 3, life: 4, weapons: [{name: Axe, damage: 1d6}]}]
"""


def test_fifth_edition(page, server):
    screen = Screen.open(page, server, CAVE, order=(), real_dice=["Foes"])
    for total in ("20", "5", "12"):
        screen.enter(total)
    expect(page.locator(".row .name")).to_have_text(["Tove", "Goblin", "Ogre"])
    screen.is_turn_of("tove")
    screen.row("goblin").click()
    # Armour class 15 takes 10 or more on the die.
    expect(screen.option("attack Mace")).to_contain_text("55%")
    action = screen.card.get_by_role("button", name="action", exact=True)
    expect(action).to_have_attribute("aria-pressed", "true")
    screen.click("attack Mace")
    screen.enter("10,")
    screen.enter("4,")
    screen.has("goblin", 0)
    expect(action).to_have_attribute("aria-pressed", "false")

    screen.press("n")
    screen.click("attack Greatclub")
    screen.row("tove").click()
    expect(screen.prompt).to_contain_text("d20+6")
    screen.enter("4,")
    screen.enter("3 5")
    screen.has("tove", 60 - (3 + 5 + 4))
    # A critical hit does 6 + 6 + 3, so the fourth fells the ogre.
    for left in (44, 29, 14, 0):
        screen.press("n", "a", screen.letter("ogre"))
        screen.enter("20,")
        screen.enter("6 6")
        screen.has("ogre", left)
        if left:
            screen.press("n")
    expect(screen.prompt).to_have_text("Victory for Party")

    page.get_by_role("button", name="Long rest").click()
    screen.has("tove", 60)
    party = page.get_by_role("link", name="Save the party")
    expect(party).to_have_attribute("href", f"/?party-from={screen.fight.id}")
    with page.expect_download() as download:
        page.get_by_role("link", name="Export the fight").click()
    assert json.loads(Path(download.value.path()).read_text("utf-8"))["entries"]


def test_pentagram(page, server):
    screen = Screen.open(page, server, DUEL, ["smith", "vide"], real_dice=["smith"])
    expect(screen.row("vide")).to_contain_text("3d10≤6")
    screen.click("attack Club")
    screen.click("parry Sword")
    expect(screen.prompt).to_contain_text("3d10≤4")
    screen.enter("9 9 9 1 2 3")
    expect(screen.row("vide").locator('[data-fact="edge"]')).to_be_visible()
    stress = int(screen.gauge("smith", "stress").inner_text())
    screen.enter(screen.option("give stress").locator("kbd").inner_text())
    screen.has("smith", stress + 1, "stress")
    screen.click("nothing more")

    expect(screen.row("vide")).to_contain_text("engaged with Smith")
    screen.click("end turn")
    screen.is_turn_of("vide")
    screen.row("smith").click()
    stress = int(screen.gauge("smith", "stress").inner_text())
    screen.enter("+1 str")
    screen.has("smith", stress - 1, "stress")
    screen.click("attack Sword")
    screen.click("decline")
    screen.enter("1 9 9")
    screen.press("Enter")
    # With no protection every die wounds, and he can take three.
    expect(screen.prompt).to_have_text("Victory for Guests")
    assert int(screen.gauge("smith", "wounds").inner_text()) >= 4


def test_system_16(page, server):
    screen = Screen.open(page, server, BRIDGE, order=(), real_dice=["robber"])
    expect(page.locator(".side-name")).to_have_text(["Travellers", "Robbers"])
    screen.click("attack Spear")
    expect(screen.row("hunter")).to_contain_text("attack Robber with Spear")
    screen.click("attack Axe")
    screen.enter("5 2")
    expect(page.locator(".fight-facts")).to_contain_text("Travellers 5, Robbers 2")
    screen.enter("18,")
    screen.enter("5")
    # Endurance takes the first three, and life the rest.
    screen.has("robber", 0, "endurance")
    screen.has("robber", 2, "life")
    screen.click("no")
    page.get_by_role("button", name="Miss").click()

    expect(page.locator(".top")).to_contain_text("Round 2")
    screen.click("attack Spear")
    screen.click("wait")
    page.get_by_role("button", name="Travellers → Robbers").click()
    expect(screen.prompt).to_contain_text("d20")
    screen.enter("hit")
    screen.enter("3")
    expect(screen.prompt).to_have_text("Victory for Travellers")
    screen.press(screen.letter("hunter"))
    screen.enter("2 life")
    screen.has("hunter", 3, "life")
    screen.has("hunter", 4, "endurance")


def test_names_alone_make_a_tracker_of_forty(page, server):
    names = ", ".join(f"Rat{number}" for number in range(39))
    sides = f"[{{name: We, players: true, fighters: [Ada]}}, {{name: They, fighters: [{names}]}}]"
    screen = Screen.open(page, server, f"system: dnd5e\nsides: {sides}", order=())
    screen.press("n")
    order = screen.saved()["order"]
    screen.is_turn_of(order[0])
    screen.press("n", "n")
    screen.is_turn_of(order[2])
    letters = page.locator(".row kbd").all_inner_texts()
    assert len(set(letters)) == 40
    full = screen.fight["rat38"]["numbers"]["hp"]
    screen.press(*screen.letter("rat38"), "1", "Enter")
    screen.has("rat38", full - 1)
    expect(screen.row("rat38")).to_be_in_viewport()
    expect(screen.entry).to_be_in_viewport()
    assert page.evaluate("document.documentElement.scrollHeight <= innerHeight")
