"""Bytes on disk: atomic writes, locks, the index and migrations. No Qt."""
