"""Chances, hints, the cost of a move, reviews and skill, all from what the player can see."""
