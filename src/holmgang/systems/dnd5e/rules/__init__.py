"""The rules of fifth edition, as plain functions that ask a driver to roll or to choose."""
