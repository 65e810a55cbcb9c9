"""Deal and move files. `load` takes each through `syntax`, `schema` and `checks`, in that order."""
