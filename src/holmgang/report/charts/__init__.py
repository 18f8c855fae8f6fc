"""Charts, as bars for the terminal and as SVG."""
