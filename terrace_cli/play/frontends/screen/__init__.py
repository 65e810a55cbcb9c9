"""The game on a fixed table, for the mouse as well as the keys.

`screen` takes the controller's events, `table` lays out the `cards` on a canvas, `clicks` turns
clicks into lines to play, and `display` puts it all on the terminal.
"""
