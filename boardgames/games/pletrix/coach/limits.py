"""The numbers of the strategy card, for Orbit's die. Its words and its measures both take them from here."""

HOLE = 2  # The most cells that count as one.
LAST_CELLS = 8  # Of a panel. From here on, their shape decides which faces fit.
TO_DOUBLE = 7  # Cells of the group.
TO_COPY = 4  # Cells of the figure.
FAIR_ROLL = 12  # Cells of the two largest groups that fit.
