"""Plays computer players and outside bots against each other, in any game."""
