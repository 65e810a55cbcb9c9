"""The Terrace family of solitaire games."""

__version__ = "0.1.0"
