"""Turns a fighter's checked keys into the engine's sheet."""
