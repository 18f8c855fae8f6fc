"""What each trait that the engine knows by name may say, and where its numbers stand."""

from __future__ import annotations

from holmgang.files.dnd5e.statblock.damage import AMOUNT, TYPE
from holmgang.files.dnd5e.statblock.text import COUNT, WHO

# A damage type in these words would be another rule than the one that is run.
ANY = rf"(?:(?!\b{TYPE}\b)[\w' -])+"
STEADY = r"saving throws against being (?P<against>[a-z, ]+)"
NOTICES = r"wisdom \(perception\) checks"
EXTRA = rf"an extra (?P<damage>{AMOUNT}(?: {TYPE})?) damage"
ALLY = rf"within 5 ft of an ally of {WHO} that isn't incapacitated"
DAZZLED = rf"{WHO} has disadvantage on attack rolls(?:, as well as on| and) {NOTICES} {ANY} sight"
ABSORBS = (
    rf"whenever {WHO} is subjected to (?P<absorbs>{TYPE}) damage, it takes no damage and"
    rf" (?:instead )?regains {ANY} (?:(?P=absorbs) )?damage dealt",
)
STEADIED = (rf"{WHO} has advantage on (?:{NOTICES} and on )?{STEADY}",)
KEEN = (rf"{WHO} has advantage on {NOTICES} that rely on [a-z, ]+",)
SQUEEZES = rf"{WHO} can move through a space as narrow as {ANY} without squeezing"
INTRUDES = rf"(?:in addition, )?{WHO} can enter a hostile creature's space and stop there"
STRUCK = (
    rf"a creature that touches {ANY} melee attack while within 5 ft of it takes"
    rf" (?P<damage>{AMOUNT} {TYPE}) damage"
)
CORRODES = (
    rf"any nonmagical weapon made of {ANY} that hits {WHO} corrodes",
    rf"after dealing damage, {ANY} cumulative -1 penalty to damage rolls",
    r"if its penalty drops to -5, the weapon is destroyed",
    rf"nonmagical ammunition {ANY} is destroyed after dealing damage",
    rf"{WHO} can eat through {ANY}, nonmagical {ANY} in 1 round",
)
NUMBER = r"(?P<amount>[1-9]\d{0,2})"
RADIUS = r"(?P<amount>[5-9]|[1-9]\d{1,2})"
DC = r"dc (?P<dc>[1-9]\d?)"
SHEDS = rf"{WHO} sheds bright light in a {NUMBER}-foot radius and dim light {ANY}"
HIDES = rf"{WHO} has advantage on dexterity \(stealth\) checks made"
TURNING = r"advantage on saving throws against (?:any )?effects? that turns? undead"
DEFIES = (rf"{WHO} and any ghouls within {RADIUS} ft of it have {TURNING}",)

# A pattern for each sentence. A group is a key of the trait, or `left` for a part that is not run.
WORDINGS: dict[str, tuple[str, ...]] = {
    "Acid Absorption": ABSORBS,
    "Aggressive": (rf"as a bonus action, {WHO} can move up to its speed toward {ANY}",),
    "Air Form": (INTRUDES, SQUEEZES),
    "Ambusher": (
        rf"(?:in the first round of combat, )?{WHO} has advantage on attack {ANY} has surprised",
    ),
    "Amorphous": (SQUEEZES,),
    "Antimagic Susceptibility": (
        rf"{WHO} is incapacitated while in {ANY} antimagic field",
        rf"if targeted by dispel magic, {ANY} constitution {ANY} unconscious for 1 minute",
    ),
    "Assassinate": (
        rf"{ANY} first turn, {WHO} has advantage {ANY} hasn't taken a turn",
        rf"any hit {ANY} surprised creature is a critical hit",
    ),
    "Aversion of Fire": (
        rf"if {WHO} takes fire damage, it has disadvantage on attack rolls and ability checks"
        r" until the end of its next turn",
    ),
    "Berserk": (
        rf"whenever {WHO} starts its turn with {NUMBER} hit points or fewer, roll a d6",
        rf"on a 6, {WHO} goes berserk",
        rf"{ANY} while berserk, {WHO} attacks the nearest creature it can see",
        rf"if no creature is near enough {ANY}, {WHO} attacks an object(?:, {ANY})?",
        rf"once {WHO} goes berserk, {ANY} destroyed or regains all its hit points",
        # Its creator is not in the fight.
        rf"{ANY} creator, {ANY}, can try to calm it {ANY}",
        rf"{ANY} hear its creator, {ANY} \(persuasion\) check",
        rf"if the check succeeds, {WHO} ceases being berserk",
        rf"if it takes damage {ANY}, {WHO} might go berserk again",
    ),
    "Blood Frenzy": (rf"{WHO} has advantage on melee {ANY} doesn't have all its hit points",),
    "Brave": STEADIED,
    "Consume Life": (
        rf"as a bonus action, {WHO} can target one {ANY} within 5 ft {ANY} 0 hit points {ANY}",
        rf"the target must succeed on a {DC} constitution saving throw {ANY} or die",
        rf"if the target dies, {WHO} regains (?P<heal>{AMOUNT}) hit points",
    ),
    "Corrode Metal": CORRODES,
    "Corrosive Form": (STRUCK, *CORRODES),
    "Cunning Action": (rf"{ANY}, {WHO} can {ANY} bonus action {ANY} dash, disengage, or hide \w+",),
    "Damage Transfer": (
        rf"while {ANY} a creature, {WHO} takes only half the damage dealt to it"
        rf"(?: \(rounded down\))?(?:, and {ANY} takes the other half)?",
        r"and that creature takes the other half",
    ),
    "Dark Devotion": STEADIED,
    "Devil's Sight": (rf"magical darkness doesn't impede {ANY} darkvision",),
    "Duergar Resilience": (
        rf"{WHO} has advantage {ANY} poison, spells, and illusions, {ANY} charmed or paralyzed",
    ),
    "Earth Glide": (
        rf"{WHO} can burrow through nonmagical, unworked earth and stone",
        rf"while doing so, {WHO} doesn't disturb {ANY}",
    ),
    "Echolocation": (rf"{ANY} blindsight while deafened",),
    "Ethereal Jaunt": (rf"as a bonus action, {WHO} can {ANY} ethereal plane, or vice versa",),
    "Evasion": (rf"if {ANY} dexterity saving throw {ANY}, {ANY} no damage {ANY}, {ANY} it fails",),
    "False Appearance": (
        rf"while {WHO} remains motion ?less(?: {ANY})?, it is indistinguishable from [\w', -]+",
    ),
    "Fey Ancestry": (rf"{WHO} has advantage {ANY} being charmed, and magic can't {ANY} to sleep",),
    "Fire Absorption": ABSORBS,
    "Fire Form": (
        SQUEEZES,
        STRUCK,
        INTRUDES,
        rf"the first time it enters a creature's space on a turn, {ANY} {AMOUNT} fire damage and"
        rf" catches fire; until {ANY} douse the fire, {ANY} {AMOUNT} fire damage at the start"
        rf" {ANY}",
    ),
    "Flyby": (rf"{WHO} doesn't provoke {ANY} when it flies out of {ANY} reach",),
    "Freedom of Movement": (
        rf"{WHO} ignores difficult terrain, and magical effects can't {ANY} restrained",
        rf"it can spend 5 ft of movement to escape {ANY} grappled",
    ),
    "Freeze": (rf"if {WHO} takes cold damage, {ANY}; its speed is reduced by 20 ft {ANY} turn",),
    "Gnome Cunning": (
        rf"{WHO} has advantage on intelligence, wisdom, and charisma {ANY} against magic",
    ),
    "Grappler": (rf"{WHO} has advantage on attack rolls against {ANY} grappled by \w+",),
    "Ice Walk": (
        rf"{WHO} can move across {ANY} icy surfaces without {ANY} check",
        rf"(?:additionally, )?difficult terrain {ANY} ice or snow doesn't cost it extra \w+",
    ),
    "Ignited Illumination": (
        rf"as a bonus action, {WHO} can set itself ablaze or extinguish {ANY}",
        rf"while ablaze, {SHEDS}",
    ),
    "Illumination": (SHEDS,),
    "Immutable Form": (rf"{WHO} is immune to {ANY} alter its form",),
    "Incorporeal Movement": (
        rf"{WHO} can move through other creatures and objects as {ANY} difficult terrain",
        # Nobody may stop there.
        rf"it takes {AMOUNT} force damage if it ends its turn inside an object",
    ),
    "Inscrutable": (
        rf"{WHO} is immune to {ANY} thoughts, as well as any divination spell that it refuses",
        rf"wisdom \(insight\) checks {ANY} have disadvantage",
    ),
    "Iron Scent": (rf"{WHO} can pinpoint, by scent, {ANY} ferrous metal within 30 ft of it",),
    "Legendary Resistance": (rf"if {WHO} fails a saving throw, {ANY} succeed instead",),
    "Light Sensitivity": (rf"while in bright light, {DAZZLED}",),
    "Lightning Absorption": ABSORBS,
    "Limited Magic Immunity": (
        rf"{WHO} (?:can't be affected {ANY}|is immune to) spells of (?P<amount>[1-9])\w\w level or"
        rf" lower unless {ANY}",
        rf"it has advantage {ANY} all other spells and magical effects",
    ),
    "Magic Resistance": (rf"{WHO} has advantage {ANY} against spells and other magical effects",),
    "Magic Weapons": (rf"{ANY} weapon attacks are magical",),
    "Martial Advantage": (rf"once per turn, {WHO} can deal {EXTRA} {ANY} {ALLY}",),
    "Misty Escape": (
        rf"when it drops to 0 hit points {ANY}, {ANY} cloud of mist (?:\({ANY}\) )?instead of"
        rf" falling unconscious, {ANY} isn't in sunlight(?: or running water)?",
        r"if it can't transform, it is destroyed",
        # The rest comes after the fight.
        rf"while it has 0 hit points in mist form, {ANY}, {ANY} resting place {ANY}",
        rf"(?:once|after {ANY}) in its resting place[\w ]*, {ANY}",
        r"it is then paralyzed until it regains at least 1 hit point",
    ),
    "Multiple Heads": (
        rf"{WHO} has (?P<uses>{COUNT}) heads",
        rf"while it has more than one head, {WHO} has advantage on {STEADY}",
        rf"whenever {WHO} takes {NUMBER} or more damage in a single turn, one of its heads dies",
        rf"if all its heads die, {WHO} dies",
        rf"at the end of its turn, it grows two heads for each {ANY}, unless {ANY} fire {ANY}",
        rf"{WHO} regains (?P<regrowth>\d{{1,3}}) hit points for each head regrown[\w ]*",
    ),
    "Nimble Escape": (rf"{WHO} can take the disengage or hide action as a bonus action[\w ]*",),
    "Pack Tactics": (rf"{WHO} has advantage {ANY} allies is within 5 ft {ANY} incapacitated",),
    "Rampage": (rf"when {ANY} to 0 hit points {ANY}, {ANY} half its speed and make a bite attack",),
    "Reactive Heads": (rf"for each head {ANY} beyond one, {ANY} only for opportunity attacks",),
    "Reactive": (rf"{WHO} can take one reaction on every turn[\w ]*",),
    "Reckless": (rf"{ANY}, {WHO} can gain advantage on all melee {ANY}, but {ANY} next turn",),
    "Reflective Carapace": (
        rf"{ANY} magic missile spell, a line spell, or {ANY} ranged attack roll, roll a d6",
        rf"on a 1 to 5, {WHO} is unaffected",
        rf"on a 6, {WHO} is unaffected, and the effect is reflected back {ANY}(?:, {ANY})?",
    ),
    "Regeneration": (
        rf"{WHO} regains (?P<amount>[1-9]\d{{0,2}}) hit points at the start of its turn"
        rf"(?: if it has at least 1 hit point)?(?: and isn't in (?P<in_sunlight>sunlight)"
        rf"(?: or running water)?|(?P<left> and isn't in {ANY}))?",
        rf"if {WHO} takes (?P<unless>{TYPE}(?:,? (?:or )?{TYPE})*) damage"
        rf"(?:(?<=radiant damage) or damage from holy water|(?P<left> or {ANY}))?,"
        rf" this trait doesn't function {ANY} next turn",
        rf"{WHO} (?P<lingers>dies only) if it starts its turn with 0 hit points and {ANY}",
    ),
    "Relentless": (
        rf"if {WHO} takes (?P<amount>[1-9]\d{{0,2}}) damage or less {ANY}, {ANY} 1 hit point \w+",
    ),
    "Running Leap": (rf"with a {ANY} running start, {WHO} can long jump up to \d+ ft",),
    "Rust Metal": CORRODES,
    "Shadow Stealth": (
        rf"while in dim light or darkness, {WHO} can take the hide action as a bonus action",
        r"its stealth bonus is also improved to \+(?P<stealth>\d{1,2})",
    ),
    "Sneak Attack": (
        rf"(?:once per turn, )?{WHO} deals {EXTRA} {ANY} has advantage {ANY}, or {ANY} {ALLY}"
        rf" and {ANY} disadvantage on the attack roll",
    ),
    "Snow Camouflage": (rf"{HIDES} to hide in snowy terrain",),
    "Spider Climb": (rf"{WHO} can climb difficult surfaces, (?:{ANY}, )?without {ANY} check",),
    "Standing Leap": (rf"{ANY} long jump is up to {ANY}, with or without a running start",),
    "Steadfast": (rf"{WHO} can't be frightened while {ANY} allied {ANY} {RADIUS} ft of it",),
    "Stone Camouflage": (rf"{HIDES} to hide in rocky terrain",),
    "Sunlight Sensitivity": (rf"while in sunlight, {DAZZLED}",),
    "Sunlight Weakness": (
        rf"while in sunlight, {ANY} disadvantage on attack rolls, ability checks, and saving \w+",
    ),
    "Sure-Footed": (rf"{WHO} has advantage on {ANY} knock it prone",),
    "Surprise Attack": (rf"if {WHO} surprises {ANY}, the target takes {EXTRA}(?: from {ANY})?",),
    "Swarm": (
        rf"{WHO} can occupy another creature's space and vice versa(?:, and {ANY} opening {ANY})?",
        rf"{WHO} can't regain hit points or gain temporary hit points",
    ),
    "Transparent": (
        rf"{ANY} plain sight, {ANY} {DC} wisdom \(perception\) check to spot {ANY}",
        rf"a creature that tries to enter {ANY} unaware {ANY} is surprised {ANY}",
    ),
    "Tunneler": (rf"{WHO} can burrow through solid rock at half {ANY}",),
    "Turn Defiance": DEFIES,
    "Turning Defiance": DEFIES,
    "Turn Resistance": (rf"{WHO} has {TURNING}",),
    "Two Heads": STEADIED,
    "Two-Headed": STEADIED,
    "Undead Fortitude": (
        rf"if {ANY} 0 hit points, {ANY} constitution {ANY} dc of 5 ?\+ ?the damage taken,"
        rf" unless {ANY} radiant or from a critical hit",
        rf"on a success, {WHO} drops to 1 hit point instead",
    ),
    "Underwater Camouflage": (rf"{HIDES} while underwater",),
    "Vampire Weaknesses": (
        rf"(?:{WHO} has the following flaws: )?"
        r"(?:forbiddance|harmed by running water|stake to the heart|sunlight hypersensitivity)",
        # No ground has a home, a stream or a coffin.
        rf"{WHO} can't enter a residence {ANY}",
        rf"{WHO} takes {AMOUNT} {TYPE} damage {ANY} ends its turn in running water",
        rf"{ANY}(?:piercing {ANY})? made of wood {ANY} heart {ANY}"
        rf" in its resting place(?:, {ANY})?",
        rf"{WHO} takes (?P<damage>{AMOUNT} {TYPE}) damage when it starts its turn in sunlight",
        r"while in sunlight, it has disadvantage on attack rolls and ability checks",
    ),
    "Variable Illumination": (
        rf"{WHO} sheds bright light in a {NUMBER}- ?to {ANY} radius and dim light {ANY}",
        r"equal to the chosen radius",
        rf"{WHO} can alter the radius as a bonus action",
    ),
    "Water Form": (INTRUDES, SQUEEZES),
    "Water Susceptibility": (rf"for every 5 ft {ANY} in water, {ANY}, it takes 1 cold damage",),
    "Web Walker": (rf"{WHO} ignores movement restrictions caused by webbing",),
}


def wording_of(trait: str) -> tuple[str, ...]:
    return KEEN if trait.startswith("Keen ") else WORDINGS.get(trait, ())
