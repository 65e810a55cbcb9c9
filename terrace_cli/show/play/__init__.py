"""The words and the JSON for the events and scenes of play."""
