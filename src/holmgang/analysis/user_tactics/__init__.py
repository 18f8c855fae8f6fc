"""Running a user's Python function as a fighter's tactic."""
