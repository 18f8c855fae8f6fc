"""Runs a rule system that another package supplies.

`facade` is what the plug-in's rules see, and `game` is what the core sees.
"""
