"""Fifth edition in an encounter file. `definition.py` is the way in."""
