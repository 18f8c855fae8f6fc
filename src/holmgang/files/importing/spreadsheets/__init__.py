"""Fighters from CSV and xlsx. `adapter.py` is the way in, and `games` has what each game adds."""
