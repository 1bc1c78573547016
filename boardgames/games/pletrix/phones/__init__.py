"""What a phone shows of Pletrix."""
