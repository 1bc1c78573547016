"""What the coach teaches of Pletrix."""
