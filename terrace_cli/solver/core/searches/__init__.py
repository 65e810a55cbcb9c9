"""The searches of the solver and the fair player."""
