"""How fast `terrace validate` is, against a floor measured in the same run.

    python -m benchmarks.validate [--deals 5000] [--rounds 5]

The floor is a process that imports typer and loads the same files with PyYAML's C loader. Each
figure is the least of some alternating rounds. "Shared" rows are by the clock on two cores, so run
them on an idle machine; the others are in processor seconds on one. Exits with 1 if a target is
missed. Needs a system with `os.wait4`, which gives each process's own time and memory.
"""

import argparse
import compileall
import os
import subprocess
import sys
import tempfile
import time
import timeit
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent
TERRACE = [sys.executable, "-m", "terrace_cli"]
FLOOR = """
import os, sys, typer, yaml
path = sys.argv[1]
names = os.listdir(path) if os.path.isdir(path) else None
for file in [path] if names is None else (os.path.join(path, name) for name in sorted(names)):
    with open(file, "rb") as stream:
        for _ in yaml.load_all(stream, yaml.CSafeLoader):
            pass
"""


class Cost(NamedTuple):
    seconds: float
    megabytes: float | None = None

    def __str__(self) -> str:
        return f"{self.seconds:.3f} s" + (f", {self.megabytes:.0f} MB" if self.megabytes else "")


def cost_of(command: list[str], by_clock: bool) -> Cost:
    start = time.perf_counter()
    process = subprocess.Popen(command, cwd=ROOT, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, command)
    kilobytes = usage.ru_maxrss / (1024 if sys.platform == "darwin" else 1)
    seconds = time.perf_counter() - start if by_clock else usage.ru_utime + usage.ru_stime
    return Cost(seconds, kilobytes / 1024)


def paired(
    one: list[str], other: list[str], rounds: int, by_clock: bool = False
) -> tuple[Cost, Cost]:
    costs = [(cost_of(one, by_clock), cost_of(other, by_clock)) for _ in range(rounds)]
    return min(first for first, _ in costs), min(second for _, second in costs)


def validate(path: str, jobs: int = 1) -> list[str]:
    return [*TERRACE, "validate", path, f"--jobs={jobs}"]


def generated(path: str, count: int) -> str:
    command = [*TERRACE, "generate", "--seed", "100001", "--count", str(count), "-o", path]
    subprocess.run(command, cwd=ROOT, check=True, stderr=subprocess.DEVNULL)
    return path


def compare(label: str, costs: tuple[Cost, Cost], target: float) -> bool:
    ours, other = costs
    ratio = ours.seconds / other.seconds
    verdict = "met" if ratio <= target else "MISSED"
    print(f"{label:<45} {ratio:5.2f}x, target {target}: {verdict}  ({ours}; against {other})")
    return ratio <= target


def against_floor(label: str, path: str, rounds: int, target: float, jobs: int = 1) -> bool:
    floor = [sys.executable, "-c", FLOOR, path]
    return compare(
        f"{label} / floor", paired(validate(path, jobs), floor, rounds, by_clock=jobs > 1), target
    )


def with_variations(path: str, count: int) -> str:
    """Write a game that has `count` variations, each with a note and a checkpoint."""
    entry = "    - - move: draw\n        note: Why not?\n        expect: {score: 1}\n      - draw\n"
    Path(path).write_text("game: wood\nseed: 1\nmoves:\n- move: draw\n  instead:\n" + entry * count)
    return path


def reading_cost(path: str, rounds: int) -> Cost:
    """Return the processor time to read a file in this process, which leaves out start-up."""
    from terrace_cli.files.load import load_record

    times = timeit.repeat(
        lambda: load_record(path), timer=time.process_time, number=1, repeat=rounds
    )
    return Cost(min(times))


def moves_a_second(rounds: int) -> float:
    """Return how many moves of the files in replays/ are read, checked and made in a second."""
    from terrace_cli.files.load import load_record

    def rate() -> float:
        start = time.process_time()
        moves = sum(len(load_record(path).moves) for path in (ROOT / "replays").glob("*.yaml"))
        return moves / (time.process_time() - start)

    return max(rate() for _ in range(rounds))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--deals", type=int, default=5000)
    parser.add_argument("--rounds", type=int, default=5)
    options = parser.parse_args()
    count, rounds = options.deals, options.rounds
    compileall.compile_dir(ROOT / "terrace_cli", quiet=1)  # as an install does

    with tempfile.TemporaryDirectory() as scratch:
        met = [against_floor("1 deal", generated(f"{scratch}/one.yaml", 1), 4 * rounds, 1.7)]
        for layout, ending in (("a file each", "/"), ("in one file", ".yaml")):
            some = generated(f"{scratch}/some{ending}", count)
            many = generated(f"{scratch}/many{ending}", 10 * count)
            met.append(against_floor(f"{count:,} deals, {layout}", some, rounds, 3.5))
            met.append(against_floor(f"{count:,} deals, {layout}, shared", some, rounds, 2.5, 2))
            growth = paired(validate(many), validate(some), (rounds + 1) // 2)
            met.append(compare(f"{10 * count:,} deals / {count:,}, {layout}", growth, 11))
        small, large = (
            reading_cost(with_variations(f"{scratch}/{n}.yaml", n), rounds) for n in (600, 6000)
        )
        met.append(compare("6,000 variations / 600", (large, small), 11))
    print(f"{moves_a_second(rounds):,.0f} moves replayed a second")
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
