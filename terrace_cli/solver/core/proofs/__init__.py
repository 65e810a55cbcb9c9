"""The rules that prove a position lost or a move needless, so that a search may skip it."""
