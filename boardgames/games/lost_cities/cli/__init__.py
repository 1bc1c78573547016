"""What Lost Cities adds to the commands."""
