"""Why one move is worse than another, and what the better one achieves."""
