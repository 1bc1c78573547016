"""The Lost Cities computer players, hints and review."""
