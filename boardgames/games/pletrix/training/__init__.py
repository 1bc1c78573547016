"""Fits the weights of the Pletrix computer players."""
