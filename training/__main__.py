"""Train the nets named, or all of them, by seeded self-play. A net with no file starts anew."""

import argparse
import os
from pathlib import Path

# The matrices are too small for threads to pay, and one thread adds up in one order.
os.environ["OPENBLAS_NUM_THREADS"] = "1"

from terrace_cli.solver import nets
from training.plans import PLANS, train


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NET", default=list(PLANS))
    parser.add_argument("--out", type=Path, default=nets.FOLDER, help="the folder of the nets")
    options = parser.parse_args()
    for name in options.names:
        plan = PLANS[name]
        path = options.out / f"{plan.parent or name}.bin"
        start = nets.read_weights(path) if path.exists() else None
        nets.write_weights(options.out / f"{name}.bin", train(name, plan, start))


if __name__ == "__main__":
    main()
