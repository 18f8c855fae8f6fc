"""System-16: endurance before life, a d20 against defence, and sides that act in turn."""
