"""How few keys things take, and what may be typed."""

import re

from playwright.sync_api import expect

from at_screen import CAVE, Screen

OGRES = CAVE.replace("[{use: ogre}, {use: goblin}]", "[{use: ogre, count: 6}, {use: goblin}]")
MAGES = CAVE.replace(
    "{name: Tove, level: 3, hp: 60, ac: 10, abilities: {str: 16}, weapons: [mace]}",
    "{name: Tove, class: wizard, level: 20}, {name: Sigrun, class: cleric, level: 3}",
)


def test_next_undo_and_redo_take_one_key_and_damage_three(page, server):
    screen = Screen.open(page, server)
    for key, turn in [("n", "ogre"), ("u", "tove"), ("r", "ogre")]:
        screen.press(key)
        screen.is_turn_of(turn)
    screen.press(screen.letter("ogre"), "9", "Enter")
    screen.has("ogre", 50)
    for typed, left in [("+5", 55), ("h3", 58), ("2d1+4", 52)]:
        screen.enter(typed)
        screen.has("ogre", left)
    screen.press("ArrowDown", "3", "Enter")
    screen.has("goblin", 4)
    screen.row("tove").click()
    screen.press("8", "Enter", "2", "Shift+Enter")
    screen.has("tove", 54)
    screen.enter("+6 temp")
    screen.has("tove", 6, "temp_hp")

    screen.press("n", "4", "Enter")
    expect(screen.echo).to_contain_text("Pick a target first")
    assert [f["numbers"]["hp"] for f in screen.saved()["fighters"]] == [54, 52, 4]


def test_a_monsters_whole_attack_takes_two_keys_or_the_selected_and_enter(page, server):
    screen = Screen.open(page, server, CAVE.replace("use: ogre", "use: owlbear"), ["owlbear"])
    tove = screen.letter("tove")
    for keys in [("a", tove), (tove, "a", "Enter")]:
        screen.command("force a hit")
        screen.press("Escape", *keys)
        expect(screen.log).to_contain_text("attacks Tove with Beak")
        expect(screen.log).to_contain_text("attacks Tove with Claws")
        # The least that a beak does is 1 + 5.
        assert int(screen.gauge("tove").inner_text()) <= 54
        screen.press("u", "u")
        screen.has("tove", 60)


def test_a_fireball_on_six_is_one_entry_and_one_undo(page, server):
    screen = Screen.open(page, server, OGRES, ["tove"])
    ogres = [f"ogre-{number}" for number in range(1, 7)]
    screen.press(*(f"Shift+{screen.letter(ogre).upper()}" for ogre in ogres))
    before = screen.saved()["version"]
    page.keyboard.type("8d6 fire dex 15")
    expect(screen.echo).to_contain_text("Damage 6 fighters: 8d6 fire")
    screen.press("Enter")
    state = screen.saved()
    assert state["version"] == before + 1
    assert sum("DC 15" in line["text"] for line in state["log"]) == 6
    lost = {59 - screen.fight[ogre]["numbers"]["hp"] for ogre in ogres}
    assert min(lost) >= 4
    assert lost <= {max(lost), max(lost) // 2}
    screen.has("goblin", 7)
    screen.press("u")
    screen.has("ogre-6", 59)


def test_a_roll_takes_a_total_faces_an_outcome_or_nothing(page, server):
    screen = Screen.open(page, server)
    screen.press("a", screen.letter("ogre"))
    page.keyboard.type("8")
    expect(screen.echo.get_by_role("button")).to_contain_text(["total is 8", "die shows 8"])
    # A total of 8 misses armour class 11, and a face of 8 makes 13.
    for keys, hits in [
        (["Enter"], False),
        (["8", "Shift+Enter"], True),
        (["8", ",", "Enter"], True),
        ([*"hit", "Enter"], True),
        (["e", *"miss", "Enter"], False),
    ]:
        screen.press(*keys)
        expect(screen.prompt).to_contain_text("1d6+3" if hits else "Tove to act")
        screen.press("u")

    screen.enter("99,")
    expect(page.get_by_role("status")).to_contain_text("cannot show 99")
    expect(screen.entry).to_have_value("99,")
    screen.press("Escape")

    # While a roll is asked, damage takes a minus.
    screen.press(screen.letter("goblin"))
    screen.enter("-2")
    expect(screen.entry).to_have_accessible_name("Roll")
    screen.enter("-1")
    screen.has("goblin", 4)
    screen.press("Enter")
    expect(screen.log).to_contain_text("Tove attacks Ogre with Mace: d20 [")


def test_what_cannot_be_read_is_explained_and_does_nothing(page, server):
    screen = Screen.open(page, server)
    before = screen.saved()["version"]
    screen.press(screen.letter("ogre"))
    for typed, said in [
        ("7 banana", "“banana” should be one of"),
        ("7 dex", "Give the DC"),
        ("7 fire cold", "Give each kind its amount"),
        ("-x", "Begin with a number"),
    ]:
        screen.enter(typed)
        expect(screen.echo).to_contain_text(said)
        screen.press("Escape")
    assert screen.saved()["version"] == before


def test_quick_keys_all_count_but_a_held_key_and_a_double_click_act_once(page, server):
    screen = Screen.open(page, server)
    held = []
    page.route("**/do?*", lambda route: held.append(route), times=1)
    page.keyboard.type(f"nnnn{screen.letter('goblin')}5\n")
    while not held:
        page.wait_for_selector("body[data-sending]")
    held[0].continue_()
    screen.has("goblin", 2)
    screen.is_turn_of("ogre")
    assert screen.saved()["round"] == 2

    for _ in range(3):
        page.keyboard.down("n")
    page.keyboard.up("n")
    assert screen.saved()["turn"] == "goblin"
    page.get_by_role("button", name="Next turn").dblclick(delay=100)
    assert screen.saved()["turn"] == "tove"
    # Nor does Enter press the button that was clicked last.
    screen.press("Enter")
    assert screen.saved()["turn"] == "tove"


def test_every_override_is_in_reach_of_the_keyboard(page, server):
    screen = Screen.open(page, server, MAGES, ["tove", "sigrun", "ogre", "goblin"])
    ogre = screen.row("ogre")
    screen.press(screen.letter("ogre"), "c")
    screen.enter("pois 3")
    expect(ogre).to_contain_text("poisoned, 3 rd")
    screen.press("c")
    screen.enter("end pois")
    expect(ogre).not_to_contain_text("poisoned")
    screen.command("condition from", "tove", "fright")
    expect(ogre).to_contain_text("frightened")
    screen.command("set a number", "abilities.str", "3")
    screen.command("set a number", "hit points", "40")
    screen.has("ogre", 40)
    screen.command("change the order", "after goblin")
    screen.command("keep secret")
    screen.command("free attack", "goblin", "javelin")
    expect(screen.log).to_contain_text("Ogre attacks Goblin with Javelin")
    screen.command("roll real dice")
    screen.command("who rolls", "death save")
    state = screen.saved()
    assert state["order"] == ["tove", "sigrun", "goblin", "ogre"]
    assert state["machine_rolls"] == ["death save"]
    assert (screen.fight["ogre"]["secret"], screen.fight["ogre"]["machine_dice"]) == (True, False)
    screen.command("put on automatic")
    expect(ogre).to_contain_text("automatic")
    screen.command("add a fighter", "wolf", "foes")
    screen.has("wolf", 11)
    screen.command("remove")
    expect(ogre).to_have_count(0)
    screen.command("add a spell", "Guiding Bolt")
    expect(screen.option("cast Guiding Bolt")).to_be_visible()
    expect(screen.option("hide")).to_have_accessible_description(re.compile("^Against the rules"))
    screen.command("hide against")
    expect(screen.log).to_contain_text("allows Tove what the rules bar")
    screen.press("?")
    expect(page.get_by_role("dialog", name="Keys")).to_contain_text("Next turn")


def test_a_death_save_does_not_hold_up_the_turns_and_can_be_taken_up(page, server):
    screen = Screen.open(page, server, MAGES, ["ogre", "sigrun", "goblin", "tove"])
    screen.press(screen.letter("sigrun"))
    screen.enter(screen.gauge("sigrun").inner_text())
    screen.press("n")
    expect(screen.prompt).to_contain_text("death save")
    screen.press("n")
    expect(screen.prompt).to_contain_text("to act")
    page.locator("button.reminder", has_text="death save").click()
    expect(screen.entry).to_have_accessible_name("Roll")
    screen.enter("1,")
    screen.has("sigrun", 2, "death_save_failures")


def test_spells_are_grouped_and_filtered_and_take_several_targets(page, server):
    screen = Screen.open(page, server, MAGES, ["tove", "sigrun", "ogre", "goblin"])
    page.get_by_role("searchbox").fill("magic mis")
    entries = screen.card.locator(".entry")
    expect(entries).to_have_count(2)
    shield = page.get_by_text("stops Magic Missile")
    expect(entries.filter(has=shield)).to_contain_text("Shield")
    expect(entries.filter(has_not=shield).locator(".slot")).to_contain_text([*"23456789"])
    screen.press("Escape", "n")
    screen.click("cast Bless")
    screen.press(*(f"Shift+{screen.letter(id).upper()}" for id in ("tove", "sigrun")))
    expect(screen.echo).to_contain_text("Pick Tove, Sigrun")
    screen.press("Enter")
    expect(screen.row("tove")).to_contain_text("Bless")
    expect(screen.prompt).to_have_text("Sigrun to act")

    # Her save to keep concentrating can be left to the machine, and taken back.
    screen.press(screen.letter("sigrun"), "2", "Enter", "f")
    expect(screen.prompt).to_have_text("Sigrun to act")
    expect(page.get_by_role("button", name="Roll it yourself")).to_be_visible()
    screen.press("t")
    screen.enter("1 1")
    expect(screen.row("tove")).not_to_contain_text("Bless")
