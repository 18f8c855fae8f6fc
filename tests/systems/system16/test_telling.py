"""A fight in words: every die and modifier is there, in the game's own terms."""

import pytest

import holmgang
from figures import A_FIRST, B_FIRST, BOW, asa, bo, play


@pytest.mark.parametrize(
    ("lang", "attack", "damage"),
    [
        (
            "en",
            "d20 [20] + 1 = 21 (accuracy +3, long range -2) against defence 17 (cover +5)",
            "1d6 [4] = 4, doubled to 8. Bo: endurance 5 → 0, life 10 → 7.",
        ),
        (
            "sv",
            "T20 [20] + 1 = 21 (pricksäkerhet +3, långt avstånd -2) mot försvar 17 (betäckning +5)",
            "1T6 [4] = 4, dubblas till 8. Bo: uthållighet 5 → 0, livspoäng 10 → 7.",
        ),
        (
            "nb",
            "d20 [20] + 1 = 21 (treffsikkerhet +3, lang avstand -2) mot forsvar 17 (dekning +5)",
            "1d6 [4] = 4, dobles til 8. Bo: utholdenhet 5 → 0, livspoeng 10 → 7.",
        ),
    ],
)
def test_a_shot_can_be_checked_against_the_book(lang, attack, damage):
    archer = asa(weapons=[BOW], improvements={"accuracy": 3})
    told = play(archer, bo(armour=2, cover=5), distance=40, script=[*A_FIRST, 20, 4]).told(lang)
    assert attack in told
    assert damage in told


def test_a_flight_is_told_step_by_step():
    played = play(asa(), bo(), by_hand=["Asa"], script=["flee", *A_FIRST, 2, 5, 4, 17])
    assert played.told().splitlines()[-7:] == [
        "Asa tries to flee.",
        "Turn order between Asa and Bo: d6 [2, 5]. Bo is first.",
        "Bo makes a free attack on Asa with Sword: d20 [4] against defence 10, a miss.",
        "Bo pursues Asa: speed 12 against 12.",
        "General check, 16 or more: d20 [17].",
        "Asa gets away and has left the fight.",
        "Victory for B in round 1.",
    ]


def test_a_weapon_that_the_file_does_not_name_is_translated():
    assert "med ett vapen:" in play(asa(), bo(weapons=None), script=[*B_FIRST, 2]).told("sv")


@pytest.mark.parametrize("name", ["toll-bridge", "open-heath", "harvest-feast"])
@pytest.mark.parametrize("lang", ["sv", "nb"])
def test_no_line_is_left_in_english(name, lang):
    meeting = holmgang.load(f"example:{name}")
    english, other = (holmgang.fight(meeting, 3, lang=code).lines for code in ("en", lang))
    assert all(a.text != b.text for a, b in zip(english, other, strict=True))
