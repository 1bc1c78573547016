"""Pletrix as a host runs it and words it."""
