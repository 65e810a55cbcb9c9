"""A module for each command. Its function has the name of the command."""
