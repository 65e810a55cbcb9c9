"""All that is kept between runs, in plain files. docs/storage.md explains the design.

A file is written once, whole, under a name that is never used again. So nothing needs a lock, and
copying one data folder over another can only add to it.
"""
