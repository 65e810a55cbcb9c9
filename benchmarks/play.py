"""How quickly the prompt of `terrace play` starts and answers, in a real pseudo-terminal.

    python benchmarks/play.py [--rounds 5]

The start is the median ratio of alternating runs to a floor: a process that imports typer and
prompt-toolkit. The answers are timed from Enter to the next prompt at every move of a won four-deck
game, saving included; each is the least of some rounds. Exits with 1 if a target is missed.
"""

import argparse
import compileall
import os
import statistics
import sys
import tempfile
import time
from pathlib import Path

import pexpect

from terrace_cli.files.load import load_record
from terrace_cli.game.record import Record

ROOT = Path(__file__).resolve().parent.parent
GAME = ROOT / "replays" / "empress-of-italy-won.yaml"
PROMPT = b">"
FLOOR = "import typer, prompt_toolkit; print('>', flush=True)"
STARTS_A_ROUND = 6
START_TARGET = 1.5
ANSWER_TARGET = 1 / 30


def spawn(arguments: list[str], home: str) -> pexpect.spawn:
    # Without TERRACE_HOME, finding the user's directories is part of the start, as it usually is.
    environment = os.environ | {"TERRACE_HOME": "", "HOME": home, "XDG_DATA_HOME": home}
    environment["TERM"] = "xterm"
    child = pexpect.spawn(sys.executable, arguments, cwd=ROOT, env=environment)
    child.delaybeforesend = child.delayafterread = None
    return child


def play_arguments(record: Record) -> list[str]:
    deal = record.deal
    return ["-m", "terrace_cli", "play", "--game", deal.game, "--seed", str(deal.seed)]


def await_prompt(child: pexpect.spawn) -> None:
    """Tell the prompt where the cursor is, as a terminal does, and wait for it and its toolbar."""
    child.expect_exact(b"\x1b[6n")
    child.send(b"\x1b[20;1R")
    child.expect(rb" \| ")


def seconds_to_start(arguments: list[str]) -> float:
    with tempfile.TemporaryDirectory() as home:
        began = time.perf_counter()
        child = spawn(arguments, home)
        child.expect_exact(PROMPT)
        seconds = time.perf_counter() - began
        child.close(force=True)
    return seconds


def seconds_to_answer(record: Record) -> list[float]:
    times = []
    with tempfile.TemporaryDirectory() as home:
        child = spawn(play_arguments(record), home)
        await_prompt(child)
        for move in record.moves:
            child.send(str(move))
            child.expect_exact(str(move)[-1])
            began = time.perf_counter()
            child.send("\r")
            await_prompt(child)
            times.append(time.perf_counter() - began)
        if b"won" not in child.before:
            raise SystemExit("the game did not reach its win")
        child.close(force=True)
    return times


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    rounds = parser.parse_args().rounds
    compileall.compile_dir(ROOT / "terrace_cli", quiet=1)  # as an install does
    record = load_record(GAME)

    pairs = [
        (seconds_to_start(["-c", FLOOR]), seconds_to_start(play_arguments(record)))
        for _ in range(rounds * STARTS_A_ROUND)
    ]
    ratio = statistics.median(start / floor for floor, start in pairs)
    floor, start = map(statistics.median, zip(*pairs, strict=True))
    print(
        f"first prompt: {start * 1000:.0f} ms, {ratio:.2f} times the floor of "
        f"{floor * 1000:.0f} ms (target {START_TARGET})"
    )

    games = [seconds_to_answer(record) for _ in range(rounds)]
    answers = list(map(min, zip(*games, strict=True)))
    slowest = max(answers)
    print(
        f"Enter to prompt: {slowest * 1000:.1f} ms at the slowest of {len(answers)} moves, "
        f"median {statistics.median(answers) * 1000:.1f} ms (target {ANSWER_TARGET * 1000:.1f})"
    )
    return int(ratio > START_TARGET or slowest > ANSWER_TARGET)


if __name__ == "__main__":
    sys.exit(main())
