"""All that the server knows of each game, in a folder for each.

`base.Game` says what a game supplies, and `registry.game_of` finds it.
"""
