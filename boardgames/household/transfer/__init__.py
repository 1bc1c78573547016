"""Records on their way in and out: backups, restoring them, and a folder that computers share."""
