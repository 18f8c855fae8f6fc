"""The rules of fifth edition, as plain functions that ask a driver to roll or to choose.

Start with `turns`. An attack goes through `attacks`, `hit_damage`, `damage` and `hit_points`. A
spell or other power goes through `spellcasting`, `aiming` and `apply_effect`.

`fight.then` puts a step on a stack, so of the steps that a function adds, the last runs first.
"""
