"""A game in progress: `controller` runs it, `storage` keeps it, and `frontends` show it."""
