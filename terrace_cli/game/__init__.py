"""The rules of the games. Nothing here reads or writes anything."""
