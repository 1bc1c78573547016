"""Computer players, hints and review."""
