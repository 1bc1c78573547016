"""Each game's Learn page, and its lessons and puzzles on the table."""
