"""A fifth-edition fight in words."""
