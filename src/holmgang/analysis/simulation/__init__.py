"""Playing many fights, and counting how they end."""
