"""Pletrix at the table: what is in hand, what comes next, and how it is said."""
