"""The most that one side can make of a tiny fight, which is what `expert` is tested against.

That side may give any legal answer, and sees everything but the dice to come. The others play
their tactics. Its chance is found by value iteration, with one more round left each time.
"""

from __future__ import annotations

from holmgang.analysis.exact.exact_driver import ExactDriver, Fork
from holmgang.analysis.exact.odds import USUAL_BUDGET, Budget
from holmgang.core.fight import NEW_ROUND
from holmgang.core.ledger import Ledger
from holmgang.core.relay import ChoiceRelay
from holmgang.files.encounter import Encounter, new_fight

# Chances that rise by less than this have settled.
SETTLED = 1e-13
# About what a state takes, with its nodes.
BYTES_PER_STATE = 2000


class Node:
    """A point in the fight, and the side's chance to win from there."""

    def __init__(self, value: float = 0.0) -> None:
        self.value = value
        self.next: list[Node] = []
        # The chance of each that is next. It is empty if the side chooses among them.
        self.chances: list[float] = []

    def update(self) -> float:
        """Take its value from those that are next, and give how much that rose."""
        before = self.value
        values = [node.value for node in self.next]
        self.value = sum(map(float.__mul__, self.chances, values)) if self.chances else max(values)
        return self.value - before


class Graph:
    """Every state that any answers can lead to, and the rolls and choices between them."""

    def __init__(self, encounter: Encounter, side: int, budget: Budget) -> None:
        self.fight = fight = new_fight(encounter)
        self.side = side
        self.budget = budget
        self.driver = ExactDriver()
        own = [fighter.setup.side == side for fighter in fight.roster]
        fight.driver = relay = ChoiceRelay(own, lambda: None, self.choose)
        relay.start(self.driver)
        self.choices: set[Fork] = set()
        self.won, self.not_won = Node(1.0), Node(0.0)
        self.nodes: dict[tuple[int, ...], Node] = {}
        self.unexplored: list[tuple[tuple[int, ...], Node]] = []
        self.next_round: list[tuple[tuple[int, ...], Node]] = []
        # A state between rounds is two nodes: where one round ends, and where the next begins.
        self.between_rounds: list[tuple[Node, Node]] = []
        self.first = self.node_here()
        # Round by round, since a number that can always grow gives no end of states.
        for _ in range(fight.setting.round_limit + 1):
            while self.unexplored:
                self.explore(*self.unexplored.pop())
                self.check()
            self.unexplored, self.next_round = self.next_round, []

    def check(self) -> None:
        self.budget.check(len(self.nodes), BYTES_PER_STATE * len(self.nodes))

    def choose(self, choice: int, who: int, whom: int, what: int) -> int:
        """The exact driver follows each answer in turn, as it does each outcome of a roll."""
        driver = self.driver
        if driver.passed == len(driver.forks):
            options = self.fight.options(choice, who, whom, what)
            driver.forks.append(Fork({option.code: 1.0 for option in options}))
            self.choices.add(driver.forks[-1])
        fork = driver.forks[driver.passed]
        driver.passed += 1
        return fork.outcomes[fork.taken]

    def node_here(self) -> Node:
        fight = self.fight
        if fight.over:
            return self.won if fight.winner == self.side else self.not_won
        ledger = Ledger(False)
        fight.state(ledger)
        state = ledger.packed()
        if state not in self.nodes:
            node = self.nodes[state] = Node()
            if fight.agenda.top.kind == NEW_ROUND:
                begins = Node()
                self.between_rounds.append((node, begins))
                self.next_round.append((state, begins))
            else:
                self.unexplored.append((state, node))
        return self.nodes[state]

    def explore(self, state: tuple[int, ...], root: Node) -> None:
        """Run the state's step with all outcomes and answers, and put their tree under `root`."""
        self.driver.start()
        self.choices.clear()
        while True:
            self.fight.state(Ledger(False).reading(state))
            # The round limit is kept by the iteration.
            self.fight.round = 0
            self.fight.step()
            node, place = root, 0
            for fork in self.driver.forks:
                if place == len(node.next):
                    node.next.append(Node())
                    node.next[place].chances = [] if fork in self.choices else fork.chances
                node, place = node.next[place], fork.taken
            node.next.append(self.node_here())
            if not self.driver.advance():
                return

    def in_order(self) -> list[Node]:
        """The nodes with a value to work out, each after those it leads to, but for loops."""
        found: list[Node] = []
        seen: set[Node] = set()
        trail = [(node, False) for node in [self.first, *(b for _, b in self.between_rounds)]]
        while trail:
            node, is_done = trail.pop()
            if is_done:
                found.append(node)
            elif node.next and node not in seen:
                seen.add(node)
                node.next = [self.next_fork(each) for each in node.next]
                trail += [(node, True), *((each, False) for each in node.next)]
        return found

    def next_fork(self, node: Node) -> Node:
        """Past all that can go only one way."""
        while len(node.next) == 1:
            node = node.next[0]
            self.check()
        return node


def best_chance(encounter: Encounter, side: int = 0, budget: float = USUAL_BUDGET) -> float:
    """The side's chance to win with the best play. `budget` is in CPU-seconds."""
    graph = Graph(encounter, side, Budget(budget, None))
    nodes = graph.in_order()

    def settle() -> None:
        # A free act can lead back to where it began. Values rise from 0, so that gains nothing.
        while max([node.update() for node in nodes]) > SETTLED:
            graph.check()

    settle()
    for _ in range(graph.fight.setting.round_limit):
        risen = max((begins.value - ends.value for ends, begins in graph.between_rounds), default=0)
        if risen <= SETTLED:
            break
        for ends, begins in graph.between_rounds:
            ends.value = begins.value
        settle()
    return graph.first.value
