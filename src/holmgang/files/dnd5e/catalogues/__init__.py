"""What a file can name without describing it: spells, items, weapons and traits."""
