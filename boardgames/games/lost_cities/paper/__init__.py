"""The score pad on paper."""
