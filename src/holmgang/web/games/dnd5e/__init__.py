"""Fifth edition on the pages."""
