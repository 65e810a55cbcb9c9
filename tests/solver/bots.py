"""Bots for the tests, most of them faulty."""

import random
import sys

from terrace_cli import hint


def hinted(view):
    return hint(view, budget=5).move


def dithers(view):
    return random.choice(view.legal)


def raises(view):
    return {}["x"]


def exits(view):
    sys.exit()


def peeks(view):
    return view.stock[0]


def redeals(view):
    return "redeal" if view.waste else "d"


def mumbles(view):
    return "pass"


def forgets(view):
    min(view.legal)


def circles(view):
    return max(view.legal, key=lambda move: move.source[0] == move.target[0] == "t")


def shouts(view):
    print("thinking")
    raise ValueError("\x1b[2J")
