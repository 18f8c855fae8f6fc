"""Exact odds, found by running the rules with every outcome of their rolls."""
