"""Encounter files, the bestiary, the user's library and the importers: text in, fighters out.

`loading.py` is the way in, and `games.py` finds what each game supplies. pyproject.toml lists the
modules in the order in which they build on each other.
"""
