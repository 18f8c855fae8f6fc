"""Fighters to pick from: searching for them, importing them, and who uses the library's."""
