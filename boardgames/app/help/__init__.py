"""The rules of both games, with pictures."""
