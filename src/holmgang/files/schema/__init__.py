"""The JSON Schema of an encounter file, made from the models that read one."""

from holmgang.files.schema.encounter import schema

__all__ = ["schema"]
