"""How gomoku looks."""
