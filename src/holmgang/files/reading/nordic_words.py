"""The Swedish and Norwegian words that a file may use in place of ours.

A key's own words are in its declaration. Here are the words that have more than one use: values,
keys that several models have, and keys that are looked for before a model reads them.

One word can mean several of ours: Fysik is `physique` in Pentagram and `con` in fifth edition.
So a word is always looked up among those that are valid where it stands.
"""

from __future__ import annotations

from collections.abc import Container, Iterable

# Ours, then the Swedish, then the Norwegian where it differs.
SHARED = """
name: namn navn
notes: anteckningar anteckning noteringar notater notat merknader
distance: avstånd avstand
map: karta kart
room: rum rom
edges: kanter
round_limit: rundgräns max_rundor rundegrense maks_runder
tactics: taktik taktikk
prefers: föredrar foretrekker
morale: moral stridsmoral kampmoral
rulings: husregler regelval regelvalg
sides: sidor sider
fighters: kämpar stridande deltagare krigare stridende deltakere krigere
players: spelare spillere
count: antal antall
at: ruta rute
secret: hemlig hemmelig
use: använd bruk
file: fil
pick: välj velg
party: sällskap grupp följe gruppe følge
foes: fiender motståndare motstandere
encounters: möten strider møter kamper
rest: vila hvil hvile
plain: enkel
best: bäst bästa beste
nearest: närmast närmaste nærmest nærmeste
weakest: svagast svagaste svakest svakeste
most_dangerous: farligast farligaste farligst farligste
random: slump slumpvis tilfeldig
none: ingen inget
short: kort kort_vila kort_hvil
long: lång långt lång_vila lang langt lang_hvil
very_long: mycket_lång mycket_långt svært_lang svært_langt
normal: normalt
true: ja sant sann
false: nej falskt falsk nei usant usann
grid: rutnät rutenett
light: ljus lys
wall: vägg vegg
difficult: svår svår_terräng vanskelig vanskelig_terreng
bright: ljust starkt_ljus lyst sterkt_lys
dim: dunkelt dunkelt_ljus svagt_ljus svakt_lys
dark: mörkt mörker mørkt mørke
half: halvt halv
three_quarters: trekvarts trekvart
weapons: vapen våpen
damage: skada skade
kind: typ sort vapentyp type våpentype
melee: närstrid närstridsvapen nærkamp nærkampvåpen
thrown: kast kastat kastvapen kastet kastevåpen
shot: skott skjutvapen skudd skytevåpen
unarmed: obeväpnad ubevæpnet
range: räckvidd skotthåll rekkevidde skuddhold
reach: närstridsräckvidd nærkamprekkevidde
properties: egenskaper
shield: sköld skjold
armour: rustning
cover: betäckning dekning
speed: fart hastighet
ready: redo beredd klar
endurance: uthållighet utholdenhet
acrobatics: akrobatik akrobatikk
"""
PENTAGRAM = """
physique: fysik fysikk
agility: smidighet
dexterity: motorik motorikk
presence: närvaro nærvær
intelligence: intelligens
shooting: skytte skyting
sorcery: trolldom
strength: styrka styrke
protection: skydd beskyttelse
movement: förflyttning forflytning
strength_bonus: styrkebonus
fatigue: utmattning utmattelse
aware: medveten oppmerksom
attribute: grundegenskap egenskap attribut attributt
skill: färdighet ferdighet
small: litet liten lite
unwieldy: otympligt otymplig uhåndterlig
flexible: flexibelt flexibel fleksibelt fleksibel
fragile: bräckligt bräcklig skjørt skjør
free_parry: fri_parad fri_parade fri_parering
ignores_armour: ignorerar_rustning ignorerer_rustning
wary: vaksam årvåken
unprepared: oförberedd uforberedt
defender: försvarare försvararen forsvarer forsvareren
attacker: anfallare anfallaren angriper angriperen
"""
SYSTEM_16 = """
life: livspoäng liv livspoeng
accuracy: pricksäkerhet treffsikkerhet
defence: försvar forsvar
ranges: räckvidd räckvidder rekkevidde rekkevidder
each_round: varje_runda hver_runde
once: en_gång én_gang
"""
FIFTH_EDITION = """
ac: rustningsklass rk pansarklass rustningsklasse panserklasse
hp: kroppspoäng kp träffpoäng livspoäng helsepoeng treffpoeng livspoeng
abilities: grundegenskaper egenskaper evner
str: styrka sty styrke
dex: smidighet smi
con: fysik fys utholdenhet
int: intelligens
wis: visdom vis
cha: karisma kar
class: klass klasse
level: nivå grad
race: ras folkslag släkte rase
size: storlek størrelse
type: typ
fighting_style: stridsstil kampstil
attacks: attacker anfall angrep
multiattack: multiattacker flerangrep
to_hit: träffbonus attackbonus anfallsbonus treffbonus angrepsbonus
actions: handlingar handlinger
traits: särdrag trekk
spells: besvärjelser trollformler formler
saves: räddningskast räddningsslag redningskast
skills: färdigheter ferdigheter
senses: sinnen sanser
darkvision: mörkersyn mørkesyn
resistances: motstånd resistenser motstand
immunities: immuniteter immunitet
conditions: tillstånd tilstander
surprised: överraskad överraskade overrasket
fly: flyga
tiny: pytteliten bitteliten
medium: medelstor mellomstor
large: stor
huge: enorm
gargantuan: gigantisk
athletics: friidrott atletik atletikk
stealth: smyga sniking
perception: varseblivning oppfatning
investigation: undersökning etterforskning
medicine: läkekonst medisin
sleight_of_hand: fingerfärdighet fingerferdighet
arcana: magikunskap magikunnskap
history: historia historie
nature: natur
animal_handling: djurhantering dyrehåndtering
insight: insikt innsikt
survival: överlevnad overlevelse
deception: bluff bedrag
intimidation: skrämma skremming
performance: uppträda opptreden
persuasion: övertala overtalelse
acid: syra syre
bludgeoning: kross slag
cold: köld kulde
fire: eld ild
force: kraft
lightning: blixt lyn
necrotic: nekrotisk
piercing: stick stikk
poison: gift
psychic: psykisk
radiant: strålning stråling
slashing: hugg
thunder: dunder torden
blinded: förblindad blindet
charmed: förtrollad sjarmert
deafened: döv døv
frightened: skrämd skremt
grappled: fasthållen fastholdt
incapacitated: oförmögen ufør
invisible: osynlig usynlig
paralyzed: förlamad lammet
petrified: förstenad forsteinet
poisoned: förgiftad forgiftet
prone: liggande liggende
restrained: fjättrad bundet
stunned: omtöcknad omtåket
unconscious: medvetslös bevisstløs
exhaustion: utmattning utmattelse
barbarian: barbar
cleric: präst klerk prest
fighter: krigare kriger
monk: munk
ranger: utbygdsjägare jägare vandrare jeger vandrer
rogue: tjuv skurk tyv
sorcerer: besvärjare besverger
warlock: häxmästare heksemester
wizard: magiker trollkarl trollmann
human: människa menneske
dwarf: dvärg dverg
elf: alv
half_elf: halvalv
half_orc: halvorch halvork
halfling: halvling halvlängdsman
gnome: gnom
dragonborn: drakfödd dragefødt
battleaxe: stridsyxa stridsøks
club: klubba klubbe
dagger: dolk
flail: stridsgissel stridsslegel
greataxe: tvåhandsyxa tohåndsøks
greatsword: tvåhandssvärd tohåndssverd
halberd: hillebard hellebard
hand_crossbow: handarmborst håndarmbrøst
handaxe: handyxa håndøks
heavy_crossbow: tungt_armborst tung_armbrøst
javelin: kastspjut kastespyd
lance: lans lanse
light_crossbow: lätt_armborst lett_armbrøst
longbow: långbåge langbue
longsword: långsvärd langsverd
mace: stridsklubba stridsklubbe
morningstar: morgonstjärna morgenstjerne
pike: pik
quarterstaff: stav trästav
rapier: värja kårde
scimitar: kroksabel krumsabel
shortbow: kortbåge kortbue
shortsword: kortsvärd kortsverd
sling: slunga slynge
spear: spjut spyd
trident: treudd trefork
warhammer: stridshammare stridshammer
whip: piska pisk
"""
# As typed on a keyboard that lacks the letters.
PLAIN_LETTERS = str.maketrans({"å": "a", "ä": "a", "ö": "o", "ø": "o", "æ": "ae", "é": "e"})


def as_typed(words: str) -> list[str]:
    """Each of these, with and without the letters."""
    return list(dict.fromkeys(f"{words} {words.translate(PLAIN_LETTERS)}".split()))


LINES = (SHARED + PENTAGRAM + SYSTEM_16 + FIFTH_EDITION).splitlines()
AS_WRITTEN = dict(line.split(": ") for line in LINES if line)
WORDS = {ours: as_typed(theirs) for ours, theirs in AS_WRITTEN.items()}
MEANINGS: dict[str, list[str]] = {}
for ours, theirs in WORDS.items():
    for each in theirs:
        MEANINGS.setdefault(each, []).append(ours)


def english(word: str, valid: Container[str]) -> str:
    """Ours for a folded word, or the word itself if it means none of the valid ones."""
    if word in valid:
        return word
    return next((ours for ours in MEANINGS.get(word, ()) if ours in valid), word)


def spellings(valid: Iterable[str]) -> dict[str, str]:
    own = dict.fromkeys(valid)
    words = (word for ours in own for word in WORDS.get(ours, ()) if word not in own)
    return {word: english(word, own) for word in words}
