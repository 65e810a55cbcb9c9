"""The speed of the core in several installs, such as a wheel and a native build, in one run.

Each install is named by its Python, which may be a command such as "wine python.exe". They take
turns at the same searches, and the best round of each counts. Times are processor seconds.
"""

import argparse
import shlex
import subprocess

# Each search uses up its budget, so that the time is the core's alone.
SEARCHES = """
import sys, time
if sys.argv[1] == "Python":
    sys.modules["terrace_cli.solver.core.compiled"] = None
from terrace_cli.game.rules.games import GAMES
from terrace_cli.game.opening import deal
from terrace_cli.solver.solve import CORE_KIND, solve
assert CORE_KIND == sys.argv[1], f"this install has the {CORE_KIND} core"
deals = [deal(GAMES["redheads"], seed) for seed in range(100_001, 100_005)]
solve(deals[0], 10)
budget = 1000 if CORE_KIND == "Python" else 100_000
start = time.process_time()
positions = sum(solve(each, budget).positions for each in deals)
print(positions / (time.process_time() - start))
"""


def positions_a_second(python: str, core: str) -> float:
    # With -P, the install is imported, and not a checkout in the current folder.
    command = [*shlex.split(python), "-P", "-c", SEARCHES, core]
    return float(subprocess.run(command, input=b"", stdout=subprocess.PIPE, check=True).stdout)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pythons", metavar="PYTHON", nargs="+")
    parser.add_argument(
        "--python-core", action="store_true", help="begin with the first's Python core"
    )
    parser.add_argument("--rounds", type=int, default=5)
    options = parser.parse_args()
    cores = [(python, "compiled") for python in options.pythons]
    if options.python_core:
        cores.insert(0, (options.pythons[0], "Python"))

    rounds = [[positions_a_second(*core) for core in cores] for _ in range(options.rounds)]
    speeds = [max(column) for column in zip(*rounds, strict=True)]
    for (python, core), speed in zip(cores, speeds, strict=True):
        print(f"{speed:9,.0f} positions a second, {speed / speeds[0]:6.2f} times: {python}, {core}")


if __name__ == "__main__":
    main()
