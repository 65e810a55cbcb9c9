"""Deal and move files: YAML with source places to a record or problems, and back."""
