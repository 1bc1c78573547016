"""Tries the downloads as a user would. prove.py runs these."""
