"""A fight told in words, with one narrator for each game."""
