"""The singular of a typed name, in English, Swedish and Norwegian."""

from __future__ import annotations

# Plurals, and what the singular ends in.
PLURALS = (("", ""), ("s", ""), ("es", ""), ("ves", "f"), ("ies", "y"), ("men", "man"))
NORDIC_PLURALS = (("r", ""), ("er", ""), ("ar", ""), ("ar", "e"), ("or", "a"), ("e", ""))


def singulars(words: str, nordic_too: bool = False) -> list[str]:
    """The words themselves come first. A swarm of rats has its plural in front."""
    low, of, rest = words.casefold().partition(" of ")
    endings = PLURALS + NORDIC_PLURALS if nordic_too else PLURALS
    stems = [
        low.removesuffix(end) + own for end, own in endings if low.endswith(end) and low != end
    ]
    return [stem + of + rest for stem in stems]
