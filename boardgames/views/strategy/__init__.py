"""The pictures of the rules of thumb, and the strategy card."""
