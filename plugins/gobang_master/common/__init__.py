"""What the engines share: compiling, the hash table, scores, levels and iterative deepening."""
