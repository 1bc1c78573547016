"""Reviews and puzzles, as far as they need no window."""
