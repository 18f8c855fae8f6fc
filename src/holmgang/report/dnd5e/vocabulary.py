"""The game's fixed words and short sentences, by the names that events give them."""

from holmgang.report.words import term

HAPPENINGS = {
    "immune": term("{who} is now immune to {name}."),
    "no longer immune": term("{who} is no longer immune to {name}."),
    "regenerates": term("{who} regenerates."),
    "no regeneration": term("{who} does not regenerate this turn."),
    "reckless": term("{who} fights recklessly."),
    "averts": term("{who} looks away from {whom}."),
    "exposed": term("{who} is exposed to {name} from {whom}."),
    "resists": term("{who} uses Legendary Resistance, and succeeds instead."),
    "clings": term("{who} stays up, with 1 hit point."),
    "shrugs off": term("{who} is relentless, and keeps 1 hit point."),
    "absorbs": term("{who} absorbs it."),
    "lingers": term("{who} falls, but may yet regenerate."),
    "knocked out": term("{who} falls unconscious, and is stable."),
    "turned to stone": term("{who} is turned to stone, and is out of the fight."),
    "rider": term("{who} adds {name}."),
    "pushed": term("{who} is forced to move."),
    "surprised": term("{who} is surprised."),
    "loses turn": term("{who} is surprised, and can neither move nor act."),
    "cannot act": term("{who} cannot act."),
    "stands up": term("{who} stands up, for half its speed."),
    "drops prone": term("{who} drops prone."),
    "dashes": term("{who} dashes ({cost})."),
    "disengages": term("{who} disengages ({cost})."),
    "dodges": term("{who} dodges ({cost})."),
    "hides": term("{who} tries to hide ({cost})."),
    "not hidden": term("{who} does not beat any foe's passive Perception."),
    "revealed": term("{who} is no longer hidden."),
    "searches": term("{who} searches ({cost})."),
    "finds": term("{who} finds {whom}."),
    "finds nobody": term("{who} finds nobody."),
    "uses an object": term("{who} uses an object ({cost})."),
    "improvises": term("{who} improvises ({cost})."),
    "impossible": term("The game master rules that it cannot be done."),
    "speaks": term("{who} says a few words."),
    "draws": term("{who} draws {name} ({cost})."),
    "picks up": term("{who} picks up {name} ({cost})."),
    "stows": term("{who} puts away {name} ({cost})."),
    "drops": term("{who} drops {name}."),
    "tends": term("{who} gives {whom} first aid ({cost})."),
    "struggles": term("{who} tries to break free of {name} ({cost})."),
    "flees": term("{who} flees."),
    "too frightened": term("{who} dares go no nearer."),
    "reacts": term("{who} takes the readied action ({cost})."),
    "readied lapses": term("The action that {who} readied lapses."),
    "keeps casting": term("{who} goes on with {name} ({cost})."),
    "concentration ends": term("{who} no longer concentrates on {name}."),
    "hit turned": term("{name} turns the hit into a miss."),
    "unaffected": term("{name} has no further effect on {who}."),
    "falls": term("{who} falls unconscious, and is dying."),
    "dies": term("{who} dies."),
    "dies outright": term("{who} dies outright from massive damage."),
    "stable": term("{who} is stable."),
    "wakes": term("{who} comes round."),
}

COSTS = {
    "legendary action": term("legendary action"),
    "lair action": term("lair action"),
    "free": term("free"),
    "action": term("action"),
    "bonus action": term("bonus action"),
    "reaction": term("reaction"),
    "interaction": term("free interaction"),
}

NAMES = {
    "str": term("Strength"),
    "dex": term("Dexterity"),
    "con": term("Constitution"),
    "int": term("Intelligence"),
    "wis": term("Wisdom"),
    "cha": term("Charisma"),
    "athletics": term("Athletics"),
    "acrobatics": term("Acrobatics"),
    "stealth": term("Stealth"),
    "perception": term("Perception"),
    "investigation": term("Investigation"),
    "medicine": term("Medicine"),
    "sleight_of_hand": term("Sleight of Hand"),
    "arcana": term("Arcana"),
    "history": term("History"),
    "nature": term("Nature"),
    "religion": term("Religion"),
    "animal_handling": term("Animal Handling"),
    "insight": term("Insight"),
    "survival": term("Survival"),
    "deception": term("Deception"),
    "intimidation": term("Intimidation"),
    "performance": term("Performance"),
    "persuasion": term("Persuasion"),
    "proficiency": term("proficiency"),
    "magic": term("magic"),
}

DAMAGE_TYPES = {
    "acid": term("acid"),
    "bludgeoning": term("bludgeoning"),
    "cold": term("cold"),
    "fire": term("fire"),
    "force": term("force"),
    "lightning": term("lightning"),
    "necrotic": term("necrotic"),
    "piercing": term("piercing"),
    "poison": term("poison"),
    "psychic": term("psychic"),
    "radiant": term("radiant"),
    "slashing": term("slashing"),
    "thunder": term("thunder"),
}

CHANGES = {
    "at least 0": term("at least 0"),
    "critical": term("doubled to {amount}"),
    "save": term("halved to {amount} by the save"),
    "immunity": term("none, by immunity"),
    "resistance": term("halved to {amount} by resistance"),
    "vulnerability": term("doubled to {amount} by vulnerability"),
}

CONDITIONS = {
    "blinded": term("blinded"),
    "charmed": term("charmed"),
    "deafened": term("deafened"),
    "frightened": term("frightened"),
    "grappled": term("grappled"),
    "incapacitated": term("incapacitated"),
    "invisible": term("invisible"),
    "paralyzed": term("paralyzed"),
    "petrified": term("petrified"),
    "poisoned": term("poisoned"),
    "prone": term("prone"),
    "restrained": term("restrained"),
    "stunned": term("stunned"),
    "unconscious": term("unconscious"),
    "exhaustion": term("exhaustion"),
}

REASONS = {
    "reckless": term("Reckless"),
    "blood frenzy": term("Blood Frenzy"),
    "assassinate": term("Assassinate"),
    "a trait": term("a trait"),
    "bright light": term("bright light"),
    "weakened": term("weakened"),
    "unseen attacker": term("unseen attacker"),
    "prone target": term("prone target"),
    "restrained target": term("restrained target"),
    "helpless target": term("helpless target"),
    "help": term("help"),
    "flanking": term("flanking"),
    "pack tactics": term("Pack Tactics"),
    "an effect": term("a lasting effect"),
    "dodging": term("dodging"),
    "magic resistance": term("Magic Resistance"),
    "keen senses": term("keen senses"),
    "unseen target": term("unseen target"),
    "dodging target": term("dodging target"),
    "long range": term("long range"),
    "foe within 5 ft": term("a foe within 5 ft"),
    "squeezing": term("squeezing"),
    "squeezing target": term("squeezing target"),
    "dim light": term("dim light"),
    "heavy weapon": term("heavy weapon"),
}

ATTACKS = {
    "attack": term("{who} attacks {whom} with {name}"),
    "attack two-handed": term("{who} attacks {whom} with {name} in both hands"),
    "throw": term("{who} attacks {whom} at range with {name}"),
}

OCCASIONS = {
    "bonus attack": term("bonus action"),
    "second weapon": term("second weapon, bonus action"),
    "opportunity": term("opportunity attack"),
}

OUTCOMES = {
    "miss": term("a miss"),
    "natural 1": term("a natural 1, which always misses"),
    "hit": term("a hit"),
    "critical hit": term("a critical hit"),
    "critical hit on the helpless": term("a hit, and critical since the target is helpless"),
}

DEATH_SAVES = {
    "success": term("a success"),
    "failure": term("a failure"),
    "natural 1": term("a natural 1, two failures"),
    "natural 20": term("a natural 20, which gives 1 hit point"),
}

POWERS = {
    "cast": term("{who} casts {name} ({details})."),
    "use": term("{who} uses {name} ({details})."),
    "do": term("{who} uses {name} ({details})."),
}

READIED = {
    "attack": term("attack with {name}"),
    "attack two-handed": term("attack with {name}"),
    "throw": term("attack at range with {name}"),
    "cast": term("release {name}"),
    "use": term("use {name}"),
    "do": term("use {name}"),
    "move": term("move"),
    "use an object": term("use an object"),
    "dodge": term("dodge"),
    "help": term("give help"),
    "hide": term("hide"),
    "search by perception": term("search"),
    "search by investigation": term("search"),
    "stabilise": term("give first aid"),
    "escape by athletics": term("break free"),
    "escape by acrobatics": term("break free"),
    "improvise": term("improvise"),
}

TRIGGERS = {
    "comes within reach": term("{whom} comes within reach"),
    "moves": term("{whom} moves"),
    "attacks": term("{whom} attacks"),
    "casts a spell": term("{whom} casts a spell"),
    "falls": term("{whom} falls"),
    "ends its turn": term("{whom} ends its turn"),
    "something else": term("the game master says so"),
}

WATCHED = {
    "a foe": term("a foe"),
    "an ally": term("an ally"),
}
