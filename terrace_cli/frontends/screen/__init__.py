"""The full-screen front end, for the mouse as well as the keys.

`screen` passes input to the controller and shows its events. `window` arranges what is shown, and
`display` runs it on the terminal. `mouse` recognises gestures, and `clicks` reads them as moves.
"""
