"""How fighters choose when nobody chooses for them. Tactics read the rules, and change nothing.

`plain` attacks the nearest foe. `smart` puts a value on everything, in the unit of `side_estimate`
and by the numbers in `weights`: attacks in `attack_value`, what lasts in `status_value`, powers in
`power_value` and `power_aim`, and places in `danger`. `turn_plan` and `power_choice` pick the best
for a turn, and `positioning` where to be. `sensible_answers` and `guessing` serve `expert`.
"""
