"""Pentagram on the pages."""
