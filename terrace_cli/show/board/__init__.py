"""A position drawn as text, in words or as a picture, and a move told in words."""
