"""The Settings dialog, and the choice of language."""
