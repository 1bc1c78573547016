"""Pletrix: figures, sheets, moves, scoring and the rules."""
