"""In words, the rule that an override passes. The systems' screens give the key."""

from holmgang.report.translation import term

RULES = {
    "": term("The rules do not allow that here."),
    "action": term("The action that it takes is already spent."),
    "attacks": term("No such attack is left this turn."),
    "uses": term("No slot or use is left for it."),
    "spells": term("Beside a bonus-action spell, only a cantrip can be cast."),
    "hands": term("The weapon is not in hand, or not ready to be used."),
    "needs": term("What it needs is missing, such as a target, cover or a free hand."),
    "range": term("The target is out of reach or range."),
    "sight": term("Something is in the way, or the target cannot be seen."),
    "target": term("That target is not one that it can be used on."),
    "friend": term("The target is not a foe."),
    "engaged": term("Whoever is engaged can only fight in melee, break loose or flee."),
    "free": term("Only someone who is engaged can do that."),
    "defence": term("That defence is not possible against this attack."),
    "weapon": term("It has no weapon that can do that."),
    "wall": term("There is a wall there, or no room."),
    "pit": term("Nobody can stand on that square."),
    "off the map": term("That square is off the map."),
    "own turn": term("A legendary action is taken only at the end of someone else's turn."),
    "lair": term("A lair acts once a round, on initiative 20."),
}
