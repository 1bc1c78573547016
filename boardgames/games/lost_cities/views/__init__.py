"""The Lost Cities table, and the painters of its cards."""
