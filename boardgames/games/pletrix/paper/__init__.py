"""Sheets, rules and dice faces on paper."""
