"""The JSON API and the pages: one module for each group of routes."""
