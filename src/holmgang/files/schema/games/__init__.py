"""What the schema cannot read off the models: a module for each game that is built in."""

from holmgang.files.schema.games import dnd5e, pentagram, system16

GAMES = (dnd5e.SCHEMA, pentagram.SCHEMA, system16.SCHEMA)
