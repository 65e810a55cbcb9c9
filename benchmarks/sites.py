"""How the time to publish a site grows with its puzzles, and how large their pages are.

    python -m benchmarks.sites [--jobs N]

The larger site has ten copies of each puzzle of the smaller one, so that they are equally hard.
"""

import argparse
import resource
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

PUZZLES = Path(__file__).parents[1] / "tests" / "page" / "generated.yaml"


def processor_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def measure(puzzles: list[str], options: list[str]) -> None:
    with TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "terrace_cli", "show", "-", "-o", f"{folder}/", *options]
        clock, processor = time.monotonic(), processor_seconds()
        subprocess.run(command, input="\n---\n".join(puzzles), text=True, check=True)
        clock, processor = time.monotonic() - clock, processor_seconds() - processor
        sizes = {path.name: path.stat().st_size // 1000 for path in Path(folder).iterdir()}
    index = sizes.pop("index.html")
    print(
        f"{len(puzzles)} puzzles: {clock:.1f} s, {processor:.1f} s of processor time; "
        f"pages of {min(sizes.values())} to {max(sizes.values())} kB, and an index of {index} kB"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--jobs")
    jobs = parser.parse_args().jobs
    puzzles = PUZZLES.read_text("utf-8").split("\n---\n")
    thirty = [puzzle for number, puzzle in enumerate(puzzles) if number % 5 < 3]
    for copies in (1, 10):
        measure(thirty * copies, ["--jobs", jobs] if jobs else [])


if __name__ == "__main__":
    main()
