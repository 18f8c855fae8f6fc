"""The monsters of the reference document, as fighters."""
