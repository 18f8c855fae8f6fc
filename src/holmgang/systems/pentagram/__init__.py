"""Pentagram: pools of d10s, Stress and edge. docs/reference/pentagram.md numbers its rules."""
