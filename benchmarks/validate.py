"""How fast `terrace validate` is, against a floor measured in the same run.

    python -m benchmarks.validate [--deals 5000] [--rounds 5]

The floor is a process that imports typer and loads the same files with PyYAML's C loader. Times
are processor seconds, the least of some alternating rounds. Exits with 1 if a target is missed.
Needs a system with `os.wait4`, which gives each process's own time and memory.
"""

import argparse
import compileall
import os
import subprocess
import sys
import tempfile
import time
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
    megabytes: float

    def __str__(self) -> str:
        return f"{self.seconds:.3f} s, {self.megabytes:.0f} MB"


def cost_of(command: list[str]) -> Cost:
    process = subprocess.Popen(command, cwd=ROOT, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, command)
    kilobytes = usage.ru_maxrss / (1024 if sys.platform == "darwin" else 1)
    return Cost(usage.ru_utime + usage.ru_stime, kilobytes / 1024)


def paired(one: list[str], other: list[str], rounds: int) -> tuple[Cost, Cost]:
    costs = [(cost_of(one), cost_of(other)) for _ in range(rounds)]
    return min(first for first, _ in costs), min(second for _, second in costs)


def validate(path: str) -> list[str]:
    return [*TERRACE, "validate", path]


def generated(path: str, count: int) -> str:
    command = [*TERRACE, "generate", "--seed", "100001", "--count", str(count), "-o", path]
    subprocess.run(command, cwd=ROOT, check=True, stderr=subprocess.DEVNULL)
    return path


def compare(label: str, costs: tuple[Cost, Cost], target: float) -> bool:
    ours, other = costs
    ratio = ours.seconds / other.seconds
    verdict = "met" if ratio <= target else "MISSED"
    print(f"{label:<42} {ratio:5.2f}x, target {target}: {verdict}  ({ours}; against {other})")
    return ratio <= target


def against_floor(label: str, path: str, rounds: int, target: float) -> bool:
    floor = [sys.executable, "-c", FLOOR, path]
    return compare(f"{label} / floor", paired(validate(path), floor, rounds), target)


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
            growth = paired(validate(many), validate(some), (rounds + 1) // 2)
            met.append(compare(f"{10 * count:,} deals / {count:,}, {layout}", growth, 11))
    print(f"{moves_a_second(rounds):,.0f} moves replayed a second")
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
