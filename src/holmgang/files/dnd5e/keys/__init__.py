"""The keys that a fifth-edition file can have, as pydantic models."""
