"""How quickly `terrace play` starts and answers, in a real pseudo-terminal.

    python -m benchmarks.play [--rounds 5]

The start is the median ratio of alternating runs to a floor: a process that imports typer and
prompt-toolkit. The answers are timed from Enter or a click to the finished picture at every move of
a won four-deck game, saving included; each is the least of some rounds. Exits with 1 if a target is
missed.
"""

import argparse
import compileall
import os
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from itertools import cycle
from pathlib import Path

import pexpect
import pyte

from terrace_cli.files.load import load_record
from terrace_cli.frontends.screen.clicks import read_click
from terrace_cli.game.moves import (
    FOUNDATION,
    PLACE_NAMES,
    REDEAL,
    RESERVE,
    STOCK,
    WASTE,
    Move,
    is_tableau,
)
from terrace_cli.game.notation.read import read_moves
from terrace_cli.game.position import View
from terrace_cli.game.record import Record

ROOT = Path(__file__).resolve().parent.parent
GAME = ROOT / "replays" / "empress-of-italy-won.yaml"
PROMPT = b">"
END_OF_PICTURE = b"\x1b[?25h"  # the cursor is shown again
FLOOR = "import typer, prompt_toolkit; print('>', flush=True)"
LABELS = {FOUNDATION: "t1", STOCK: "stock ", WASTE: "waste ", RESERVE: "reserve "}
STARTS_A_ROUND = 6
START_TARGET = 1.5
ANSWER_TARGET = 1 / 30


def spawn(arguments: list[str], home: str, size: tuple[int, int] = (80, 24)) -> pexpect.spawn:
    # Without TERRACE_HOME, finding the user's directories is part of the start, as it usually is.
    environment = os.environ | {"TERRACE_HOME": "", "HOME": home, "XDG_DATA_HOME": home}
    environment |= {"TERM": "xterm-256color", "XDG_CONFIG_HOME": home}
    child = pexpect.spawn(
        sys.executable, arguments, cwd=ROOT, env=environment, dimensions=size[::-1]
    )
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


class Table:
    """The program under --screen. What it writes is read only after the clock has stopped."""

    def __init__(self, child: pexpect.spawn, size: tuple[int, int]) -> None:
        self.child, self.screen = child, pyte.Screen(*size)
        self.stream = pyte.ByteStream(self.screen)
        self.offsets = cycle([-1, 1])  # so that two clicks on a pile make no double click

    def row(self, y: int) -> str:
        return "".join(self.screen.buffer[y][x].data for x in range(self.screen.columns)).rstrip()

    def seconds_until(self, keys: str, y: int, text: str) -> float:
        began = time.perf_counter()
        self.child.send(keys)
        while True:
            self.child.expect_exact(END_OF_PICTURE)
            seconds = time.perf_counter() - began
            self.stream.feed(self.child.before + END_OF_PICTURE)
            if text in self.row(y % self.screen.lines):
                return seconds

    def click(self, place: int) -> str:
        """The keys of a click on a pile, which is found by its label."""
        rows = list(map(self.row, range(self.screen.lines // 2 + 1)))
        label = LABELS.get(place, PLACE_NAMES[place])
        x, y = next((row.index(label), y) for y, row in enumerate(rows) if label in row)
        x, y = x + len("reserve ") * (place == RESERVE), 2 if place == FOUNDATION else y
        x, y = x + next(self.offsets), y + is_tableau(place)
        return f"\x1b[<0;{x + 2};{y + 1}M\x1b[<0;{x + 2};{y + 1}m"


def clicks_for(view: View, move: Move) -> list[int]:
    """The places to click; none where a click would make another move."""
    if move == REDEAL:
        return []
    source = move.source
    line = read_click(view, source, ())
    if not isinstance(line, str):
        return [source, move.target]
    return [source] if read_moves(view, line) == [move] else []


def seconds_on_screen(record: Record, size: tuple[int, int], by_mouse: bool) -> list[float]:
    times = []
    with tempfile.TemporaryDirectory() as home:
        table = Table(spawn([*play_arguments(record), "--screen"], home, size), size)
        table.seconds_until("", 0, "move 0")
        table.seconds_until("x", -2, "x")  # as a person, wait until it listens
        table.child.send("\x7f")
        for number, (position, move) in enumerate(
            zip(record.positions(), record.moves, strict=False), start=1
        ):
            if places := clicks_for(position.view, move) if by_mouse else []:
                if len(places) > 1:
                    times.append(table.seconds_until(table.click(places[0]), -1, "Click where"))
                keys = table.click(places[-1])
            else:
                table.seconds_until(str(move), -2, str(move))
                keys = "\r"
            times.append(table.seconds_until(keys, 0, f"move {number}"))
        table.child.close(force=True)
    return times


def report_start(name: str, arguments: list[str], rounds: int) -> bool:
    pairs = [
        (seconds_to_start(["-c", FLOOR]), seconds_to_start(arguments))
        for _ in range(rounds * STARTS_A_ROUND)
    ]
    ratio = statistics.median(start / floor for floor, start in pairs)
    floor, start = map(statistics.median, zip(*pairs, strict=True))
    print(
        f"{name}: {start * 1000:.0f} ms, {ratio:.2f} times the floor of "
        f"{floor * 1000:.0f} ms (target {START_TARGET})"
    )
    return ratio <= START_TARGET


def report_answers(name: str, play: Callable[[], list[float]], rounds: int) -> bool:
    answers = list(map(min, zip(*(play() for _ in range(rounds)), strict=True)))
    print(
        f"{name}: {max(answers) * 1000:.1f} ms at the slowest of {len(answers)}, "
        f"first {answers[0] * 1000:.1f} ms, median {statistics.median(answers) * 1000:.1f} ms "
        f"(target {ANSWER_TARGET * 1000:.1f})"
    )
    return max(answers) <= ANSWER_TARGET


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    rounds = parser.parse_args().rounds
    compileall.compile_dir(ROOT / "terrace_cli", quiet=1)  # as an install does
    record = load_record(GAME)
    games = {
        "Enter at the prompt": partial(seconds_to_answer, record),
        "Enter on 160x50": partial(seconds_on_screen, record, (160, 50), by_mouse=False),
        "a click on 80x24": partial(seconds_on_screen, record, (80, 24), by_mouse=True),
        "a click on 160x50": partial(seconds_on_screen, record, (160, 50), by_mouse=True),
    }
    met = [
        report_start("first prompt", play_arguments(record), rounds),
        report_start("first screen", [*play_arguments(record), "--screen"], rounds),
        *(report_answers(name, play, rounds) for name, play in games.items()),
    ]
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())
