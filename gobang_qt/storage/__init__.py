"""What is kept on disk: the program's folders, game files and the database of finished games."""
