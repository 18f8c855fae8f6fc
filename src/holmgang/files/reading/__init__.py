"""From YAML or JSON text to checked values, with errors that name the place. It knows no game."""
