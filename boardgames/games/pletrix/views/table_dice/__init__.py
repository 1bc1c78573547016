"""Dice for people who play on paper."""
