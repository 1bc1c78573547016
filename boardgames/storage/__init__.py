"""Saved games, the history and settings on disk. No Qt."""
