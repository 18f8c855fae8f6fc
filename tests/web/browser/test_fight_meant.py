"""A key does what was meant, nothing is skipped, and the table's word holds."""

import json

from playwright.sync_api import expect

from at_screen import CAVE, Screen

TOVE = {"name": "Tove", "level": 5, "hp": 60, "ac": 10, "weapons": ["mace"]}
WIZARD = {"name": "Ulf", "class": "wizard", "level": 17, "hp": 200, "ac": 5}
ASA = {"name": "Asa", "life": 50, "endurance": 9}


def text_of(ours, theirs, system="dnd5e", **keys):
    sides = [
        {"name": "Us", "players": True, "fighters": ours},
        {"name": "Them", "fighters": theirs},
    ]
    return json.dumps({"system": system, "sides": sides, **keys})


def hp(screen, id):
    screen.saved()
    return screen.fight[id]["numbers"]["hp"]


def told(screen):
    return [line["text"] for line in screen.saved()["log"]]


def test_the_same_keys_make_the_first_attack_and_the_next_after_a_spell(page, server):
    cleric = {"name": "Sigrun", "class": "cleric", "level": 3}
    screen = Screen.open(
        page, server, text_of([cleric, TOVE], [{"use": "ogre"}]), ["sigrun", "tove"]
    )
    ogre, tove = screen.letter("ogre"), screen.letter("tove")
    screen.click("cast Healing Word")
    screen.press(tove, "Enter", "a")
    expect(screen.echo).to_contain_text("Sigrun attacks. Whom?")
    screen.press(ogre, "1", "5", "Enter")
    expect(screen.prompt).to_contain_text("Sigrun deals damage to Ogre")
    # A row that is clicked while a roll is asked takes nothing.
    screen.row("tove").click()
    screen.enter("4")
    assert (hp(screen, "ogre"), hp(screen, "tove")) == (55, 60)
    # Nor is someone who has just had damage the next target.
    screen.press(tove, "1", "Enter", "a")
    expect(screen.echo.get_by_role("button")).to_have_count(0)


def test_a_letter_names_a_target_whether_it_is_in_reach_or_not(page, server):
    ours = [
        TOVE | {"at": [0, 0]},
        TOVE | {"name": "Bo", "at": [-5, 0]},
        TOVE | {"name": "Cy", "at": [0, 1]},
    ]
    text = text_of(ours, [{"use": "ogre", "at": [1, 0]}], distance=5)
    screen = Screen.open(page, server, text, ["ogre"])
    screen.click("attack Greatclub")
    screen.press(screen.letter("bo"))
    expect(screen.log).to_contain_text("Ogre attacks Bo")


def test_a_fight_says_when_its_party_has_left_it(page, server):
    screen = Screen.open(page, server)
    taking = {"name": "Leavers", "fight": screen.fight.id}
    party = server.client.post("/api/parties/from-fight", json=taking).json()["id"]
    server.client.post("/api/fights", json={"example": "ambush", "party": party, "confirmed": True})
    page.reload()
    expect(page.locator(".reminders")).to_contain_text("no longer reaches Leavers")
    server.client.delete(f"/api/parties/{party}")


def test_keys_typed_ahead_of_a_slow_server_mean_the_same(page, server):
    fighter = {"name": "Tove", "class": "fighter", "level": 5}
    screen = Screen.open(page, server, text_of([fighter], [{"use": "ogre"}]), ["tove"])
    held = []
    page.route("**/do?*", lambda route: held.append(route), times=1)
    page.keyboard.type(f"a{screen.letter('ogre')}15\n9\n" * 2)
    while not held:
        page.wait_for_selector("body[data-sending]")
    held[0].continue_()
    screen.has("ogre", 59 - 9 - 9)


def test_shield_is_asked_passed_with_one_key_and_taken_up_with_the_rest_kept(page, server):
    text = text_of([WIZARD], [{"use": "adult green dragon", "name": "Dragon"}])
    screen = Screen.open(page, server, text, ["dragon"])
    screen.press("a", screen.letter("ulf"))
    expect(screen.prompt).to_contain_text("Ulf saves against Frightful Presence")
    screen.enter("30")
    expect(screen.prompt).to_contain_text("any reaction? (Bite, ")
    expect(screen.echo).to_contain_text("Let it pass")
    while screen.saved()["next"] == "pass":
        screen.press("Enter")
    before, left = told(screen), hp(screen, "ulf")
    assert sum("attacks Ulf" in line for line in before) == 3

    screen.press("Shift+U")
    page.get_by_role("option", name="any reaction").last.click()
    expect(page.locator(".reminder.later")).to_be_visible()
    screen.click("no")
    assert (told(screen), hp(screen, "ulf")) == (before, left)


def test_with_less_asking_reminders_name_the_attack_and_all_are_in_sight(page, server):
    claw = {"name": "Claw", "to_hit": 20, "damage": 1}
    beast = {"name": "Beast", "attacks": [claw], "multiattack": ["Claw"] * 6}
    screen = Screen.open(page, server, text_of([WIZARD], [beast]), ["beast"])
    try:
        with page.expect_response("**/asking?*"):
            screen.command("ask less")
        screen.press("a", screen.letter("ulf"))
    finally:
        server.client.put(f"{screen.fight.path}/asking", json={"less": False})
    hits = 200 - hp(screen, "ulf")
    reminders = page.locator("button.reminder")
    expect(reminders).to_contain_text(["(Claw, "] * hits)
    expect(reminders.last).to_be_in_viewport(ratio=0.9)
    assert hits > 4
    screen.press("u")
    expect(page.get_by_role("status")).to_have_text("Undone: Beast: Attack with Claw → Ulf")


def test_a_free_attack_is_made_and_a_blow_in_the_back_too(page, server):
    text = text_of([ASA], [ASA | {"name": "Bo"}], "system16")
    screen = Screen.open(page, server, text, ["asa"])
    screen.click("flee")
    screen.click("wait")
    screen.enter("1 6")
    expect(screen.log).to_contain_text("free attack")

    pair = [{"name": "Vide", "toughness": 30}], ["Smith"]
    screen = Screen.open(page, server, text_of(*pair, "pentagram"), ["vide"])
    screen.press("c")
    screen.enter("engaged")
    screen.enter("smith")
    screen.click("flee")
    expect(screen.log).to_contain_text("Smith strikes at the back")


def test_legendary_and_lair_actions_are_buttons_on_the_card(page, server):
    tremor = {"name": "Tremor", "time": "lair", "damage": "3 force", "range": 60}
    dragon = {"use": "adult red dragon", "name": "Dragon", "more_actions": [tremor]}
    screen = Screen.open(page, server, text_of([TOVE], [dragon]), ["tove"])
    screen.press(screen.letter("dragon"), "ArrowRight")
    screen.card.get_by_role("button", name="Tail Attack").click()
    screen.press("f")
    assert any("Dragon attacks Tove with Tail" in line for line in told(screen))
    assert screen.fight["dragon"]["numbers"]["legendary actions"] == 2
    left = hp(screen, "tove")
    screen.press(screen.letter("dragon"), "ArrowRight")
    screen.card.get_by_role("button", name="Tremor").click()
    screen.press("f")
    assert (hp(screen, "tove"), screen.fight.asked) == (left - 3, ("tove", "act"))


def test_any_initiative_for_anyone(page, server):
    screen = Screen.open(page, server, text_of(["Ann", "Bo", "Cy"], ["Orc"]), ())
    screen.enter("12")
    screen.row("ann").locator(".initiative").click()
    for total in ("23", "23", "0"):
        screen.enter(total)
    expect(screen.prompt).to_contain_text("tied between Ann, Bo")
    screen.press(screen.letter("bo"))
    screen.command("initiative", "24")
    screen.is_turn_of("bo")
    screen.row("orc").locator(".initiative").click()
    screen.enter("25")
    screen.is_turn_of("orc")
    assert (screen.saved()["order"], screen.saved()["round"]) == (["orc", "bo", "ann", "cy"], 1)


def test_the_last_intent_in_system_16_plays_nobodys_dice(page, server):
    text = text_of([ASA], ["Bo"], "system16")
    screen = Screen.open(page, server, text, ())
    screen.press("a", screen.letter("bo"), "a", screen.letter("asa"))
    assert (screen.saved()["round"], screen.fight.asked) == (1, (None, "turn order"))


def test_an_area_goes_on_any_square_and_says_whom_it_catches(page, server):
    ours = [{"name": "Ulf", "class": "sorcerer", "level": 5, "at": [0, 0], "spells": ["Fireball"]}]
    text = text_of(
        [*ours, TOVE | {"at": [5, 0]}], [{"name": "Orc", "hp": 99, "at": [6, 0]}], distance=30
    )
    screen = Screen.open(page, server, text, ["ulf"])
    screen.click("cast Fireball")
    expect(page.locator(".map-spot").first).to_be_attached()
    screen.press("m", *["ArrowRight"] * 10)
    expect(page.locator(".map-status")).to_have_text("Catches Orc")
    screen.press("Escape")
    page.keyboard.type("10,0")
    expect(screen.echo).to_contain_text("At 10,0, catching Orc")
    screen.press("Enter", "f")
    assert (hp(screen, "tove"), hp(screen, "orc") < 99) == (60, True)


def test_with_no_map_a_breath_takes_any_number_and_advantage_is_set_by_hand(page, server):
    ours = [TOVE | {"name": f"Guard {n}", "weapons": ["longbow"], "hp": 99} for n in range(6)]
    text = text_of(ours, [{"use": "young red dragon", "name": "Dragon"}])
    screen = Screen.open(page, server, text, ["dragon", "guard-0"])
    screen.click("do Fire Breath")
    expect(screen.prompt).to_contain_text("up to")
    screen.press(*(f"Shift+{screen.letter(f'guard-{n}').upper()}" for n in range(6)))
    expect(screen.echo).to_contain_text("The rules allow")
    screen.press("Enter", "f")
    assert all(hp(screen, f"guard-{n}") < 99 for n in range(6))

    screen.press("n", "c")
    screen.enter("poisoned")
    screen.press("a", screen.letter("dragon"))
    expect(screen.prompt).to_contain_text("2d20kl1+3 (disadvantage: poisoned)")
    page.get_by_role("button", name="Advantage", exact=True).click()
    expect(screen.prompt).to_contain_text("2d20kh1")


def test_pentagram_counts_successes_and_names_what_it_does(page, server):
    vide = {"name": "Vide", "physique": 1, "melee": 5, "weapons": [{"name": "Sword", "damage": 4}]}
    smith = {"name": "Smith", "agility": 2, "toughness": 30}
    screen = Screen.open(page, server, text_of([vide], [smith], "pentagram", distance=20), ["vide"])
    screen.press(screen.letter("smith"))
    screen.enter("1 stress")
    expect(screen.log).to_contain_text("deals 1 Stress to Smith")
    screen.press("a", screen.letter("smith"))
    expect(page.locator(".reminders")).to_contain_text("out of reach")
    page.locator('.answers [data-option^="duck"]').first.click()
    expect(screen.prompt).to_contain_text("1d10≤5 vs 1d10")
    page.keyboard.type("1 0")
    expect(screen.echo).to_contain_text("Successes: 1 against 0")
    screen.press("Enter")
    expect(screen.entry).to_have_attribute("placeholder", "Over the protection: 2. Faces: 4 6 9")
    page.keyboard.type("2")
    expect(screen.echo).to_contain_text("Dice over the protection: 2")


def test_a_token_in_a_wall_is_warned_of_and_an_override_names_its_rule(page, server):
    text = text_of([TOVE], [{"use": "ogre"}], map={"grid": ["1..#...2.", "........."]})
    screen = Screen.open(page, server, text, ["tove"])
    screen.command("put on a square", "3,0")
    expect(page.locator(".reminders")).to_contain_text("There is a wall there")
    screen.click("dodge")
    screen.click("dash")
    expect(page.locator(".reminders")).to_contain_text("The action that it takes is already spent")


def test_a_move_beyond_speed_is_still_a_walk_that_provokes(page, server):
    screen = Screen.open(page, server, text_of([TOVE], [{"use": "ogre"}], distance=5), ["tove"])
    expect(page.locator(".map-walk")).to_be_attached()
    screen.press("m", *["ArrowLeft"] * 8, "Enter")
    expect(screen.log).to_contain_text("(opportunity attack)")
    expect(page.locator(".reminders")).to_contain_text("10 ft more than Tove can move")
    assert screen.saved()["fighters"][0]["square"] == [-8, 0]


def test_conditions_damage_and_weapons_are_read_as_people_type_them(page, server):
    screen = Screen.open(page, server, CAVE.replace("use: ogre", "use: wyvern"), ["wyvern", "tove"])
    tove = screen.row("tove")
    screen.press(screen.letter("goblin"))
    for typed in (
        "paralysed 2",
        "frightened 3 rounds",
        "exhaustion 3",
        "blessed 1",
        "deaf, blind 1 min",
    ):
        screen.press("c")
        screen.enter(typed)
    for shown in (
        "paralyzed, 2 rd",
        "frightened, 3 rd",
        "exhaustion 3",
        "blessed, 1 rd",
        "blinded, 10 rd",
    ):
        expect(screen.row("goblin")).to_contain_text(shown)
    screen.press(screen.letter("tove"))
    screen.enter("7 slashing 3 fire")
    screen.has("tove", 50)
    screen.press(screen.letter("tove"), "e")
    page.keyboard.type("stinger")
    expect(screen.echo).to_contain_text("Attack with Stinger → Tove")
    screen.press("Escape", "n", "n")
    expect(page.locator(".reminders")).to_contain_text("Goblin cannot act")
    expect(screen.row("goblin")).not_to_contain_text("blessed")
    expect(tove).to_contain_text("50")


def test_a_thrown_weapon_a_refusal_a_stable_character_and_the_logs_words(page, server):
    text = text_of([TOVE | {"weapons": ["javelin"]}, "Bo"], [{"use": "ogre"}, "Rat"], distance=20)
    screen = Screen.open(page, server, text, ["tove", "bo"])
    screen.press(screen.letter("ogre"))
    screen.click("throw Javelin")
    expect(screen.prompt).to_contain_text("Tove attacks Ogre")
    screen.enter("77,")
    screen.press("u")
    expect(screen.prompt).to_have_text("Tove to act")
    expect(screen.entry).to_have_value("")
    screen.press(screen.letter("bo"))
    screen.enter("0/45")
    screen.command("set a number", "saves made", "3")
    expect(screen.row("bo")).to_contain_text("stable")
    expect(screen.log).not_to_contain_text("max_hp")
