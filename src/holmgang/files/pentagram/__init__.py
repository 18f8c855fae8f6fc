"""Pentagram in an encounter file."""
