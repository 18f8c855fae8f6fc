"""Pentagram's words."""

from holmgang.report.narration import pentagram
from holmgang.report.translation import term

WORDS = {
    **{word: word for word in pentagram.WORDS},
    "stress": term("Stress"),
    "wounds": term("wounds"),
    "fatigue": term("fatigue"),
    "luck_dice": term("luck dice in the next roll"),
    "main_action": term("main action"),
    "side_action": term("side action"),
    "engaged": term("engaged"),
    "prone": term("lying down"),
    "unaware": term("unaware"),
    "breaking loose": term("breaking loose"),
    "bad ground": term("bad ground"),
    "opposed check": term("opposed check"),
    "attacker wins": term("attacker wins"),
    "defender wins": term("defender wins"),
    "1 success": term("1 success"),
    "1 wound": term("1 wound"),
    "opens with": term("opening skill"),
    "action": term("action"),
    "defence": term("defence"),
    "spend edge": term("spending edge"),
    "step to": term("stepping away"),
    "engage": term("whom to engage"),
    "blow in the back": term("blow in the back"),
    "leave for good": term("leaving the fight"),
    "ask for a check": term("bad ground"),
    "mishap": term("mishap"),
    "kind of check": term("kind of check"),
    "attribute": term("attribute"),
    "skill": term("skill"),
    "opponent": term("opponent"),
    "effect": term("effect"),
    "who is affected": term("who is affected"),
    "amount": term("how much"),
    "lessen harm": term("luck against a blow"),
    "cheat death": term("luck against a blow"),
    "break weapon": term("breaking a weapon"),
}

PATTERNS = (
    term("attacker wins with {edge} edge"),
    term("defender wins with {edge} edge"),
    term("success with {edge} edge"),
    term("{count} successes"),
    term("{count} wounds"),
    term("{name} intact"),
)

NAMES = (term("bare hands"),)

OPTIONS = {
    "half move": term("Half move"),
    "full move": term("Full move, then act"),
    "full move after acting": term("Act, then full move"),
    "recover": term("Recover"),
    "break loose": term("Break loose"),
    "engage": term("Engage"),
    "get up": term("Stand up"),
    "shout": term("Shout a word"),
    "decline": term("Do not defend"),
    "duck with melee": term("Duck, with Melee"),
    "duck with acrobatics": term("Duck, with Acrobatics"),
    "block": term("Block with the shield"),
    "parry": term("Parry with {name}"),
    "nothing more": term("Nothing more"),
    "give stress": term("Give Stress"),
    "shed stress": term("Shed Stress"),
    "step away": term("Step away"),
    "counterattack": term("Counterattack with {name}"),
    "shorter move": term("Gets only halfway"),
    "fall": term("Falls over"),
    "plain check": term("A plain check"),
    "opposed check": term("An opposed check"),
    "story only": term("Only in the story"),
    "wound": term("Wound"),
    "heal": term("Heal"),
    "knock down": term("Knock down"),
    "set free": term("Set free"),
    "distract": term("Distract"),
    "give fatigue": term("Give fatigue"),
    "damage past armour": term("Damage dice that armour does not stop"),
    "add a luck die": term("One more die, for 1 luck"),
    "spend luck": term("Spend {name} luck"),
}

CHOICES = {
    "opens with": [term("Which skill does {who} open with?")],
    "action": [term("What does {who} do?")],
    "defence": [
        term("{whom} attacks with {threat}: how does {who} defend?"),
        term("{whom} attacks: how does {who} defend?"),
    ],
    "spend edge": [term("What does {who} spend edge on?")],
    "step to": [term("Where does {who} step to?")],
    "engage": [term("Whom does {who} engage?")],
    "blow in the back": [term("Does {who} strike at the back of {whom}?")],
    "leave for good": [term("Does {who} leave the fight for good?")],
    "ask for a check": [term("Must {actor} roll for the bad ground?")],
    "mishap": [term("{actor} stumbles: what comes of it?")],
    "kind of check": [term("{actor} improvises: how is it settled?")],
    "attribute": [term("Which attribute is rolled?")],
    "skill": [term("Which skill is rolled against?")],
    "opponent": [term("Who opposes {actor}?")],
    "effect": [term("What does it do?")],
    "who is affected": [term("Who is affected?")],
    "amount": [term("By how much?")],
    "lessen harm": [term("Does {who} spend luck to take fewer wounds?")],
    "cheat death": [term("The blow would put {who} out. Spend luck to take fewer wounds?")],
    "break weapon": [term("Does {who} spend an edge to break the weapon of {whom}?")],
}

ROLLS = {
    "breaking loose": [term("{who} tries to break loose from {whom}")],
    "bad ground": [term("{who} crosses bad ground")],
    "opposed check": [term("{who} is opposed by {whom}")],
}

REMINDERS = {
    "lessen harm": [term("{who} may spend luck to take fewer wounds")],
    "blow in the back": [term("{who} may strike at the back of {whom}")],
    "ask for a check": [term("The ground is bad: {actor} may be made to roll")],
}
