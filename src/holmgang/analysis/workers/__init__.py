"""Sharing fights out to processes, or to a cluster."""
