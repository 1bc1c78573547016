"""Replay and review of a game."""
