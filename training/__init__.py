"""Train the value nets in `terrace_cli/solver/nets`: `python -m training`."""
