"""A sweep or a balance in words, as tables for the terminal, as a plot and as CSV."""
