"""The positions that a search has reached, and the queue of those to go on from."""
