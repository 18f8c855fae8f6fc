"""What each command does, in a module of its name. Its options are in `cli/app.py`."""
