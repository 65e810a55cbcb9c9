"""A game in progress, what is kept of it, and the ways to play it."""
