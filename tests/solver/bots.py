"""Bots for the tests, most of them faulty."""

import os
import random
import sys

from terrace_cli import hint


def hinted(view):
    return hint(view, budget=5, effort="quick").move


def dithers(view):
    return random.choice(view.legal)


def rolls(view, rng):
    return rng.choice(view.legal)


def rolls_by_keyword(view, *, rng):
    return rng.choice(view.legal)


def has_a_default(view, rng=random):
    assert rng is random
    return rng.choice(view.legal)


def samples(view, rng):
    return max(view.legal, key=lambda move: (view.sample(rng).stock[:1], rng.random()))


def picks_from_a_set(view, rng):
    return rng.choice(sorted(set(view.legal)))


def seeds_its_own(view, rng):
    return random.Random(rng.getrandbits(64)).choice(view.legal)


def plans(view):
    return () if view.waste else ["draw", "d", "draw"]


def plans_too_far(view):
    return "draw", "draw", "redeal"


def resigns(view):
    return "Resign" if view.waste else "draw"


def divides(view):
    return _share(view) if len(view.waste) == 2 else "draw"


def _share(view):
    return 1 / 0


class _UnprintableError(Exception):
    def __str__(self):
        raise RuntimeError


def raises_unprintable(view):
    raise _UnprintableError


def interrupts(view):
    raise KeyboardInterrupt


def exits_as_if_signalled(view):
    sys.exit(200)


def recurses(view):
    return _recurses_too(view)


def _recurses_too(view):
    return recurses(view)


def vanishes(view):
    os._exit(0)


def crashes(view):
    os.kill(os.getpid(), 9)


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
