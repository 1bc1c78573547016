"""A game in play: its seats, its turn loop and its words. No Qt, so any kind of screen can use it."""
