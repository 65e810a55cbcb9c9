"""Running one function on many items, across the cores of this machine or on a cluster."""
