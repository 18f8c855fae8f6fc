"""Pentagram: pools of d10s, Stress and edge. docs/reference/pentagram.md numbers its rules.

`sheet` and `state` have the data, and `game` leads from each step to its rule. The tactics are
`plain` and `smart`, which builds on `attack_value` and `defence_choice`.
"""
