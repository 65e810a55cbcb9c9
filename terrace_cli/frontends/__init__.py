"""Each front end reads lines for the controller, and draws its events. None changes a game."""
