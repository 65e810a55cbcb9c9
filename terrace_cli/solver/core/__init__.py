"""The hot loops of the solver and the fair player.

Each module is plain Python; the `.pxd` file beside it gives Cython the C types. Both forms must
give the same answers, so all arithmetic is on integers, lists keep their length, and no
negative number is divided or used as an index.
"""
