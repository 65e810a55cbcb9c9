"""The commands: each reads its options, calls the other packages, and prints."""
