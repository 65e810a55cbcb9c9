"""Times another install of terrace, such as an earlier release, in the same run as this one."""

import argparse
import json
import os
import subprocess
import tempfile
from pathlib import Path


def add_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--against", metavar="COMMAND", help="the `terrace` of another install")


def surveyed(command: str, game: str, player: str, seeds: range, budget: int) -> dict[str, float]:
    """The totals of a survey. Its seconds are the processor's, less those of starting up."""

    def run(budget: int, seeds: range) -> tuple[float, list[bytes]]:
        with tempfile.TemporaryDirectory() as folder:
            out = Path(folder, "results.jsonl")
            options = f"--game={game}", f"--player={player}", f"--budget={budget}", f"--out={out}"
            arguments = [command, "survey", *options, f"--seeds={seeds[0]}-{seeds[-1]}", "--jobs=1"]
            before = os.times()
            subprocess.run(arguments, cwd=folder, check=True, capture_output=True)
            return sum(os.times()[2:4]) - sum(before[2:4]), out.read_bytes().splitlines()

    start_up, _ = run(1, seeds[:1])
    seconds, lines = run(budget, seeds)
    rows = list(map(json.loads, lines))
    return {
        "seconds": seconds - start_up,
        "positions": sum(row["positions"] for row in rows),
        "won": sum(row["verdict"] == "won" for row in rows),
        "settled": sum(row["verdict"] != "unknown" for row in rows),
    }
