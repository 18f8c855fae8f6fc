"""What an analysis must know of one game in particular: a module for each that needs one."""
