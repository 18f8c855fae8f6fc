"""Runs a rule system that another package supplies."""
