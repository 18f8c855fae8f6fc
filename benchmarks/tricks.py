"""Whether one line in the file makes a boss play much better than `smart` does by itself.

A boss is a monster of the bestiary with legendary actions or Legendary Resistance. Each meets a
fighter, a cleric, a rogue and a wizard at 60 feet, with its hit points scaled to near even odds.
Every trick is first tried in a few fights. Those that look good are played again in many more, with
other dice, and that is the figure shown.
"""

import argparse
import copy
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from even_encounters import evened, fight_of
from tactics import positive

import holmgang
from holmgang.cli.output import build
from holmgang.core.simulation import Simulation

TARGET = 5
CLASSES = ("fighter", "cleric", "rogue", "wizard")
# In points: a trick that looks this good in the first fights is played again.
PROMISING = 4
MOST_PLAYED_AGAIN = 3


def file_for(monster):
    level = min(max(round(0.85 * monster.cr - 3), 3), 20)
    party = [{"class": name, "level": level} for name in CLASSES]
    sides = [
        {"name": "Party", "players": True, "fighters": party},
        {"name": "Boss", "fighters": [{"use": monster.index}]},
    ]
    return {"system": "dnd5e", "distance": 60, "sides": sides}


def boss_in(fight):
    return fight.creatures[len(CLASSES)]


def is_boss(monster):
    if monster.cr < 5:
        return False
    sides = [{"name": "A", "fighters": [{"use": monster.index}]}, {"name": "B", "fighters": ["B"]}]
    sheet = fight_of({"system": "dnd5e", "sides": sides}).creatures[0].sheet
    return max(sheet.legendary_actions, sheet.legendary_resistance) >= 0


def wins(fight, fights, seed):
    """The boss's, in points."""
    simulation, won = Simulation(seed), 0
    for number in range(1, fights + 1):
        simulation.play(fight, number)
        won += fight.winner == 1
    return 100 * won / fights


def is_a_defence(power):
    lasts = power.effect.status is not None or power.zone is not None
    return lasts and not (power.harmful or power.by_hand or power.triggers or power.turns > 1)


def tricks_for(boss):
    """`keeps` takes a weapon or a spell off the sheet. It is tried for all that has been used."""
    tricks = [{"prefers": "nearest"}, {"prefers": "weakest"}, {"spending": "freely"}]
    if boss.own_sheet.legendary_resistance >= 0:
        tricks += [{"resists": "always"}, {"resists": "disabling"}]
    if boss.own_sheet.flies:
        tricks += [{"height": 40}, {"keeps_height": 15}, {"keeps_height": 30}]
    used = [
        name for name, times in zip(boss.ability_names(), boss.used, strict=True) if times >= 20
    ]
    lasting = [p.name for p in boss.own_sheet.powers if is_a_defence(p)]
    tricks += [{"opens_with": [name]} for name in dict.fromkeys(lasting)]
    return tricks + [{"keeps": [name]} for name in dict.fromkeys(used)]


def measure(fights, monster):
    file = evened(file_for(monster))
    fight = fight_of(file)
    usual = wins(fight, 5 * fights, 1)
    tried = []
    for trick in tricks_for(boss_in(fight)):
        changed = copy.deepcopy(file)
        changed["sides"][1]["fighters"][0] |= trick
        try:
            other = fight_of(changed)
        except holmgang.InputError:
            # It is something that comes by itself, and cannot be kept.
            continue
        tried.append((wins(other, fights, 2) - usual, str(trick), other))
    tried.sort(key=lambda each: -each[0])
    promising = [each for each in tried[:MOST_PLAYED_AGAIN] if each[0] > PROMISING] or tried[:1]
    gains = [(wins(other, 5 * fights, 3) - usual, trick) for _, trick, other in promising]
    return monster.name, usual, len(tried), sorted(gains, reverse=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--only", nargs="+", help="these bosses, by index, such as adult-red-dragon"
    )
    parser.add_argument("--fights", type=positive, default=200, help="for the first try")
    parser.add_argument("--workers", type=positive, default=1)
    arguments = parser.parse_args()
    monsters = [m for m in holmgang.bestiary() if m.index in (arguments.only or [m.index])]
    bosses = [monster for monster in monsters if is_boss(monster)]
    margin = 196 * (0.5 / (5 * arguments.fights)) ** 0.5
    print(f"holmgang ({build()}); a gain is good to about {margin:.0f} points\n")
    print(f"{'boss':<24} wins  tricks  the best gain")
    over = 0
    with ProcessPoolExecutor(arguments.workers) as pool:
        for name, usual, count, gains in pool.map(partial(measure, arguments.fights), bosses):
            over += gains[0][0] > TARGET
            shown = gains[:1] + [each for each in gains[1:] if each[0] > TARGET]
            listed = "; ".join(f"{gain:+.0f} by {trick}" for gain, trick in shown)
            print(f"{name:<24} {usual:3.0f}% {count:7}  {listed}", flush=True)
    print(f"\n{over} of {len(bosses)} bosses gain more than {TARGET} points by a trick (target: 0)")


if __name__ == "__main__":
    main()
