"""A set of seeds, as people list them: 1,5,20-30."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from itertools import chain
from operator import attrgetter

from terrace_cli.game.shuffle import MAX_SEED
from terrace_cli.text import plural, quoted, read_integer

MAX_DEALS = 10**9
_start = attrgetter("start")


class Seeds:
    """A sorted set of seeds, held as ranges so that a billion take no room."""

    def __init__(self, runs: Iterable[range]) -> None:
        self.runs: list[range] = []
        for run in sorted(runs, key=_start):
            if self.runs and run.start <= (last := self.runs[-1]).stop:
                self.runs[-1] = range(last.start, max(last.stop, run.stop))
            else:
                self.runs.append(run)

    def __iter__(self) -> Iterator[int]:
        return chain.from_iterable(self.runs)

    def __len__(self) -> int:
        return sum(map(len, self.runs))

    def __contains__(self, seed: int) -> bool:
        return seed in self.runs[bisect_right(self.runs, seed, key=_start) - 1]

    def first(self, count: int) -> "Seeds":
        """Return the `count` lowest seeds."""
        runs = []
        for run in self.runs:
            runs.append(run[:count])
            count -= len(runs[-1])
        return Seeds(filter(None, runs))


def read_seeds(text: str) -> Seeds:
    """Return the seeds that `text` lists. Raises `ValueError`."""
    if re.search(r"\d,0\d\d\b", text):
        raise ValueError(f"a comma parts two seeds, so write {quoted(text)} with none in a number")
    seeds = Seeds(map(_read_run, text.strip().removesuffix(",").split(",")))
    if sum(run.stop - run.start for run in seeds.runs) > MAX_DEALS:  # `len` could overflow
        raise ValueError(f"a survey takes at most {plural(MAX_DEALS, 'deal')}")
    return seeds


def _read_run(text: str) -> range:
    ends = [read_integer(end) for end in re.split(r"[-\N{EN DASH}]|\.\.", text, maxsplit=1)]
    first, last = ends[0], ends[-1]
    if first is None or last is None or min(first, last) < 0:
        raise ValueError(f"{quoted(text)} is not a seed or a range of seeds, such as 1-1000")
    if max(first, last) > MAX_SEED:
        raise ValueError(f"no seed is larger than {MAX_SEED}")
    if first > last:
        raise ValueError(f"{quoted(text)} runs backwards; did you mean {last}-{first}?")
    return range(first, last + 1)
