"""Questions about an encounter, answered by playing it."""
