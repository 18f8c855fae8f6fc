"""Fifth edition, by the rules of 2014. Lengths are in squares of five feet.

`model` has the data, `rules` what happens to it, and `tactics` how fighters choose. `game` ties
them to the core, and `screen` is the game master's way in.
"""
