"""Work on many deals: spread over cores or a cluster, kept in a file, and counted."""
