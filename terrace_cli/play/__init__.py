"""A game in progress: lines go in, and events come out."""
