"""What Keep Score and Table Dice share: games that are played with real cards or on paper."""
