"""Why a move is advised, in words that are true of what the player can see."""
