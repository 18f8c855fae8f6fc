"""What all games share, and all that a plug-in system has."""

from holmgang.report.translation import term

TERMS = {
    "standing": term("standing"),
    "out": term("out of the fight"),
    "dying": term("dying"),
    "dead": term("dead"),
    "fled": term("fled"),
    "removed": term("removed"),
    "lost": term("lost for good"),
    "unhurt": term("unhurt"),
    "hurt": term("hurt"),
    "bloodied": term("bloodied"),
    "near the end": term("near the end"),
    "all": term("all rolls"),
    "attack": term("attack"),
    "damage": term("damage"),
    "healing": term("healing"),
    "initiative": term("initiative"),
    "check": term("check"),
    "random target": term("random target"),
    "target": term("target"),
    "square": term("square"),
    "difficulty": term("difficulty"),
    "hit": term("hit"),
    "miss": term("miss"),
    "success": term("success"),
    "failure": term("failure"),
}

# For a fight that has been given no name.
AGAINST = term("Fight against {foes}")
NUMBERED = term("Encounter {number}")
UNNAMED = term("Fight")

OPTIONS = {
    "yes": term("Yes"),
    "no": term("No"),
    "attack": term("Attack with {name}"),
    "to": term("To {name}"),
    "end turn": term("End turn"),
    "flee": term("Flee"),
    "run": term("Run"),
    "improvise": term("Improvise"),
    "no roll": term("No roll is needed"),
    "impossible": term("It cannot be done"),
}

CHOICES = {
    "target": [term("Whom does {who} attack?")],
    "square": [term("Where does {who} go?")],
    "difficulty": [term("How hard is it?")],
}

ROLLS = {
    "attack": [
        term("{who} attacks {whom} with {using}"),
        term("{who} attacks {whom}"),
        term("{who} attacks"),
    ],
    "damage": [
        term("{who} deals damage to {whom} with {using}"),
        term("{who} deals damage with {using}"),
    ],
    "initiative": [term("Initiative for {who}")],
    "check": [term("{who} makes a check")],
    "random target": [term("{who} picks a target at random")],
}
