"""The page of the daily challenge."""
