"""System-16: endurance before life, a d20 against defence, and sides that act in turn.

`sheet` and `state` have the data, and `game` leads from each step to its rule. Start with `rounds`.
"""
