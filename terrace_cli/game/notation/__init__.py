"""The move notation: `parse` finds what a text says, and `read` which legal move that is."""
