"""The loops that play a run of fights in one process, and what they count."""
