"""Maps and rooms in an encounter file, and where the fighters start on them."""
