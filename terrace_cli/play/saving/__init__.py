"""What joins play to storage: it saves a game as it goes, and makes the reviews that are kept."""
