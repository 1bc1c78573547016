"""Backing up, restoring, and keeping in step with another computer."""
