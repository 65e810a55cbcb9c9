"""The first stage of reading: from bytes to YAML nodes that know their place in the file."""
