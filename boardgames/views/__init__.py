"""Scenes, items and painters. No rule lives here."""
