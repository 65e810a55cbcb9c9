"""Positions, rules and findings as text. Nothing here prints."""
