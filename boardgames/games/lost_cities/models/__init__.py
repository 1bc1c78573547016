"""What the Lost Cities table shows, and what a person can do at it."""
