"""Ready characters: `class`, `level` and `race`, spelt out into the keys of any other fighter."""
