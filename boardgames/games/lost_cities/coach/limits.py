"""The numbers of the strategy card. Its words and the player that measures it both take them from here."""

THICK_PILE = 35  # From this many cards up, the round has only just begun.
THIN_PILE = 16  # From this many down, nothing new is started.
TO_START = 2  # Numbers of the suit in the hand.
TO_COLLECT = 3  # So many make an unstarted suit worth keeping, and a discarded wager worth taking.
EARLY_WAGER, LATER_WAGER = 5, 10  # Points of the suit in the hand.
CONTESTED = 5  # So many more, where the rival has started.
WAGERED_SKIP = 2  # The most numbers to skip under a wager.
SMALL_CARD = 4  # The highest that is no gift.
TO_TAKE = 4  # The lowest discard that is worth a draw.
SPARE_TURNS = 1
