"""Pletrix in the window."""
