"""The data folder, and the one safe way in which files are written, moved and deleted."""
