"""What measures and trains Master: games, self-play samples, and fitting."""
