"""Fifth edition, by the rules of 2014. Lengths are in squares of five feet."""
