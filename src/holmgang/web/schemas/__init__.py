"""The shapes of what the pages are sent."""
