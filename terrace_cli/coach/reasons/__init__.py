"""Why a move is good or bad, in words that are true of what the player can see."""
