"""Finding and proving puzzles, for `make_puzzles.py`."""
