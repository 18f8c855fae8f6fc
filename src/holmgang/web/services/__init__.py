"""What the routes work with: open fights, the data folder, and work in the background."""
