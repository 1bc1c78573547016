"""The sheet editor."""
