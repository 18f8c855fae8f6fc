"""Encounter files and the bestiary: text in, fighters out."""
