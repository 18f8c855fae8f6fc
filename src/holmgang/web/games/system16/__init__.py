"""System-16 on the pages."""
