"""Many deals played and counted: surveys, their files, comparisons and collections."""
