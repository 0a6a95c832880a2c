"""The Xiangqi board and its pieces."""
