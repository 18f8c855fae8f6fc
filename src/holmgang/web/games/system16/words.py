"""System-16's words."""

from holmgang.report.translation import term
from holmgang.web.wording.game_words import GameWords

TERMS = {
    "endurance": term("endurance"),
    "life": term("life"),
    "full_endurance": term("full endurance"),
    "full_life": term("full life"),
    "cover": term("cover bonus"),
    "fumbled": term("fumbled"),
    "ready": term("ready to fire"),
    "turn order": term("turn order"),
    "breaking away": term("breaking away"),
    "getting away": term("getting away"),
    "fumble": term("fumble"),
    "perfect hit": term("perfect hit"),
    "intent": term("intent"),
    "change intent": term("change of intent"),
    "free attack": term("free attack"),
    "gives a free attack": term("free attack"),
    "pursue": term("pursuit"),
}

OPTIONS = {
    "wait": term("Wait"),
    "make ready": term("Make ready to shoot"),
    "retreat": term("Retreat"),
    "improvise": term("Try something else"),
}

CHOICES = {
    "intent": [term("What does {who} intend to do?")],
    "change intent": [term("Does {who} change intent?")],
    "free attack": [term("Does {who} make a free attack on {whom}?")],
    "pursue": [term("Does {who} pursue?")],
    "gives a free attack": [term("Does what {actor} does give the foes a free attack?")],
}

ROLLS = {
    "turn order": [term("Turn order for {among}")],
    "breaking away": [term("{who} tries to break away from {whom}")],
    "getting away": [term("{who} tries to get away")],
}

REMINDERS = {
    "free attack": [term("{who} may make a free attack on {whom}")],
    "pursue": [term("The machine chose whether {who} pursues")],
    "gives a free attack": [term("The machine chose whether {actor} invites a free attack")],
}

WORDS = GameWords(
    domain="system16",
    terms=TERMS,
    options=OPTIONS,
    choices=CHOICES,
    rolls=ROLLS,
    reminders=REMINDERS,
    weapons=(term("Weapon"),),
)
