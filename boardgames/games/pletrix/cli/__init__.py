"""What Pletrix adds to the commands."""
