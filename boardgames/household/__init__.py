"""The people, their games, and all that is worked out from those. No Qt."""
