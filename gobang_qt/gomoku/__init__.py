"""Five in a row: freestyle, standard and renju."""
