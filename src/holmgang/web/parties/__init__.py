"""Saved parties. Each is one record with one history, and follows the fight that it is in."""
