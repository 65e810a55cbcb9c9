"""Train the nets named, or all of them, from seeded self-play."""

import argparse
import os
from pathlib import Path

# The matrices are too small for threads to pay, and one thread adds up in one order.
os.environ["OPENBLAS_NUM_THREADS"] = "1"

from terrace_cli.solver import weights
from training.courses import COURSES, train


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NET", default=list(COURSES))
    parser.add_argument("--out", type=Path, default=weights.FOLDER, help="the folder of the nets")
    options = parser.parse_args()
    for name in options.names:
        course = COURSES[name]
        parent = (options.out / f"{course.parent}.bin").read_bytes() if course.parent else None
        (options.out / f"{name}.bin").write_bytes(train(name, course, parent))


if __name__ == "__main__":
    main()
