"""Hints, the coach, review and puzzles. All of it works through any AI that reports lines."""
