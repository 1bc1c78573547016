"""Qt models around a session. QtCore only."""
