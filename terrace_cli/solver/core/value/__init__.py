"""The net that values a position, and its inputs."""
