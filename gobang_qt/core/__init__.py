"""What every game shares: sides, outcomes, positions, the move tree and clocks."""
