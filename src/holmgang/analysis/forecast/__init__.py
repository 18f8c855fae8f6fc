"""A forecast: many fights, shared out to workers and summed up as a result."""
