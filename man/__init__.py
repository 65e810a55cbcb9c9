"""The man pages, and the program that makes them."""
