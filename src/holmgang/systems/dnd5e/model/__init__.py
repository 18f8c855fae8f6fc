"""The data of fifth edition: sheets, which never change, and the state of a fight."""
