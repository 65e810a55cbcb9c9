"""The answers of the solver and the coach, in words and in JSON."""
