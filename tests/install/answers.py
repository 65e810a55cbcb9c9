"""Prints what an install answers for fixed seeds, a line each, so that systems can be compared.

The first line names the core. With --searches, only the answers that the Python core shares follow:
it plays fewer rollouts, so its chances differ.
"""

import io
import os
import re
import sys
from contextlib import redirect_stdout
from pathlib import Path
from tempfile import TemporaryDirectory

from terrace_cli.cli.app import run
from terrace_cli.game.rules.games import GAMES

REPLAYS = Path(__file__).parents[2] / "replays"

SEARCHES = [
    *(f"solve --game {game} --seed 100001 --budget 3000" for game in GAMES),
    *(f"solve --date 2027-01-0{day} --grade" for day in (1, 2, 3)),
    "generate --puzzle --seed 100001 --jobs 1",
    "survey --seeds 100001-100003 --player fair --jobs 1",
]
COACHING_AND_LONG_SEARCHES = [
    *(f"solve --game {game} --seed 100002 --budget 100000" for game in GAMES),
    *(f"hint --game {game} --seed 100001 --effort quick" for game in GAMES),
    *(f"hint {game}-lost.yaml --to 20 --all --effort quick" for game in GAMES),
    *(f"hint terrace-won.yaml --to {move}" for move in range(10, 160, 30)),
    "hint terrace-lost.yaml --to 5 --peek",
    "review falling-star-lost.yaml --effort quick --jobs 1",
    "review first-steps.yaml --effort quick --jobs 1",
]


def output_of(*args):
    with redirect_stdout(io.TextIOWrapper(io.BytesIO(), "utf-8")) as out:
        code = run([str(REPLAYS / arg) if arg.endswith(".yaml") else arg for arg in args])
    if code:
        sys.exit(f"terrace {' '.join(args)} exited with {code}")
    out.seek(0)
    return " ".join(out.read().split())


def main():
    commands = SEARCHES if "--searches" in sys.argv else SEARCHES + COACHING_AND_LONG_SEARCHES
    sys.stdout.reconfigure(newline="\n")
    print(output_of("--version"))
    for command in commands:
        answer = output_of(*command.split(), "--format=json")
        print(command, re.sub(r'(?<=seconds": )[\d.e-]+', "0", answer), flush=True)


if __name__ == "__main__":
    # A review that another install has stored would be read, and not worked out.
    with TemporaryDirectory() as home:
        os.environ["TERRACE_HOME"] = home
        main()
