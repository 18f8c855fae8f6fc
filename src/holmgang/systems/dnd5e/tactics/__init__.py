"""How fighters choose when nobody chooses for them. Tactics read the rules, and change nothing.

`plain` attacks the nearest foe. `smart` values everything in points of damage: attacks in
`attack_value`, what lasts in `status_value`, and powers in `power_value` and `power_aim`.
`turn_plan` and `power_choice` pick the best for a turn, and `positioning` where to be.
"""
