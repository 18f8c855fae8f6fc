"""Pentagram: pools of d10s, Stress and edge. Rule numbers are those of docs/pentagram.md."""
