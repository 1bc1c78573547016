"""What a household's records need to know of Lost Cities."""
