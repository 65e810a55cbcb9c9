"""The built-in players, and the referee that runs a game for one of them or for a bot."""
