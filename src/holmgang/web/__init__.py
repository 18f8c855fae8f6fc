"""The table in a browser: a server over `holmgang.table`, and its pages."""
