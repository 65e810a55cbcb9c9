"""The first stage: from bytes to YAML nodes that can be traced to their place in the file."""
