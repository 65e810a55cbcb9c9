"""The lessons of `terrace learn`: reading them, and guiding a player through an exercise."""
