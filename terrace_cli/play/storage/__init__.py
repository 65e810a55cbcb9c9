"""What is kept of a game: its save, its line in the statistics, and the file of --record."""
