"""The table's words in the reader's language. Each game's own are in its folder of `games`."""
