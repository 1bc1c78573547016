"""Pletrix. `definition` is the way in."""
