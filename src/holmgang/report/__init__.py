"""Results and events in words and tables."""
