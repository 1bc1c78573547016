"""The Pletrix computer players, hints and review."""
