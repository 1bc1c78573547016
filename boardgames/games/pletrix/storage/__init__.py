"""The player's own sheets and drafts on disk."""
