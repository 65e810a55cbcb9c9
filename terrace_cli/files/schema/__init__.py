"""The second stage: from nodes to typed values. The same tables give the JSON Schema."""
