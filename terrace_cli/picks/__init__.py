"""Deals that are picked for a player: winnable, graded, daily, and puzzles."""
