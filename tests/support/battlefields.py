"""Maps for tests, and a way over them that shares nothing with the engine's."""

import heapq

from holmgang.files.encounter import new_fight
from scripted import encounter

SYSTEMS = ("dnd5e", "pentagram", "system16")
SWORD = {"name": "Sword", "to_hit": 6, "damage": "2d6+3 slashing"}
BOW = {"name": "Bow", "to_hit": 6, "damage": "2d6+3 piercing", "range": "80/320"}
SWORDSMAN = {
    "dnd5e": {"ac": 12, "hp": 12, "attacks": [SWORD]},
    "pentagram": {"melee": 6, "toughness": 3, "weapons": [{"name": "Sword", "damage": 5}]},
    "system16": {"endurance": 2, "life": 3, "weapons": ["Sword"]},
}
ARCHER = {
    "dnd5e": {"ac": 12, "hp": 12, "attacks": [BOW]},
    "pentagram": {
        "toughness": 3,
        "shooting": 7,
        "weapons": [{"name": "Bow", "kind": "shot", "damage": 5}],
    },
    "system16": {"endurance": 2, "life": 3, "weapons": [{"name": "Bow", "kind": "shot"}]},
}


def swordsman(system, name, **keys):
    return {"name": name, **SWORDSMAN[system], **keys}


def archer(system, name, **keys):
    return {"name": name, **ARCHER[system], **keys}


def duel(system, grid, **keys):
    """A fight, not begun, between two swordsmen."""
    sides = swordsman(system, "Ann"), swordsman(system, "Bo")
    return new_fight(encounter(system, *sides, map=grid, **keys))


def squares(grid, symbols):
    return [(x, y) for y, row in enumerate(grid) for x, s in enumerate(row) if s in symbols]


def random_grid(rng, columns, rows, symbols="......##~_=%"):
    """With one starting square for each of two sides."""
    cells = [rng.choice(symbols) for _ in range(columns * rows)]
    for side, cell in zip("12", rng.sample(range(len(cells)), 2), strict=True):
        cells[cell] = side
    return ["".join(cells[y * columns : (y + 1) * columns]) for y in range(rows)]


def dijkstra(grid, start, diagonal, barred=()):
    """The cost of each square that can be walked to, where a straight stride costs 2."""
    floor = set(squares(grid, ".~=123")) - set(barred)
    clear = set(squares(grid, ".~=123_%"))
    costs, queue = {}, [(0, start)]
    while queue:
        cost, (x, y) = heapq.heappop(queue)
        if (x, y) not in costs:
            costs[x, y] = cost
            for to_x in (x - 1, x, x + 1):
                for to_y in (y - 1, y, y + 1):
                    if (to_x, to_y) in floor and {(x, to_y), (to_x, y)} <= clear:
                        stride = diagonal if to_x != x and to_y != y else 2
                        rough = grid[to_y][to_x] in "~="
                        heapq.heappush(queue, (cost + stride * (1 + rough), (to_x, to_y)))
    return costs
