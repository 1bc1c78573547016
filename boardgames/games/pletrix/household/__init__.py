"""What the history says of people and sheets."""
