"""What a phone shows of Lost Cities."""
