"""What the coach teaches of Lost Cities."""
