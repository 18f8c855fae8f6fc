"""Stat blocks as people type and paste them: plain text, Markdown or HTML."""
