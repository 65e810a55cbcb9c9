"""Time `saves`, `stats` and the first drill, with 20 reviewed games and with 2,000.

Each game is the casual player's, on a seed of its own. Reviewing them all would take hours, so
each is given a made-up review of the real size, with three mistakes. Each mistake of the older half
of the games has been drilled once. Last, it times making the cache again for many tiny games.
"""

import argparse
import os
import resource
import shutil
import subprocess
import sys
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import process_time

from terrace_cli.coach.answers import Analysis, Chance, Mistake, Severity
from terrace_cli.coach.reasons.reason import Reason, ReasonCode
from terrace_cli.course.schedule import Answer
from terrace_cli.game.record import Deal, Record
from terrace_cli.game.rules.games import DEFAULT_GAME, GAMES
from terrace_cli.picks.kinds import ORDINARY
from terrace_cli.players.simple import SimplePlayer
from terrace_cli.storage import clock
from terrace_cli.storage.drills import Answers, mistakes_on_record
from terrace_cli.storage.history import History
from terrace_cli.storage.lines import SavedLine, write_line
from terrace_cli.storage.saves import SavedGames

SIZES = 20, 2000
TINY_SIZES = 100, 1000
# With no input, a drill ends after its first board.
COMMANDS = "saves", "stats", "stats --skill", "drill"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=7, metavar="N")
    runs = parser.parse_args().runs
    with TemporaryDirectory() as folder:
        homes = [fill(Path(folder, str(size)), size) for size in SIZES]
        for command in COMMANDS:
            compare(command, [[seconds(command, home) for home in homes] for _ in range(runs)])
        compare("a win's records", [list(map(seconds_for_win, homes)) for _ in range(runs)])
        homes = [fill_with_tiny(Path(folder, str(size)), size) for size in TINY_SIZES]
        compare("the cache made again", [list(map(seconds_without_cache, homes)) for _ in range(3)])


def compare(name: str, pairs: list[list[float]]) -> None:
    few, many = map(median, zip(*pairs, strict=True))
    print(f"{name}: {few:.3f} s and {many:.3f} s of processor time, {many / few:.1f}x", flush=True)


def save(record: Record) -> None:
    name = f"{record.deal.name}-{os.urandom(4).hex()}"
    line = SavedLine.of(record, name, ORDINARY, is_resigned=True)
    write_line(line, record, clock.new_writer(), None)


def fill(home: Path, size: int) -> Path:
    os.environ["TERRACE_HOME"] = str(home)
    for seed in range(1, size + 1):
        deal = Deal.of_seed(DEFAULT_GAME, GAMES[DEFAULT_GAME], seed)
        save(Record(deal, SimplePlayer.CASUAL.play(deal.game, deal.start).moves))
    history = History(None, print, made_up_analysis)
    for line in history.lacking_figures():
        history.add_figures(line)
    assert len(history.games) == size
    history.games = history.games[: size // 2]
    answers = Answers(history.journal)
    for candidate in mistakes_on_record(history, None):
        answers.add(candidate.mistake.drill, Answer.SOLVED)
    return home


def fill_with_tiny(home: Path, size: int) -> Path:
    """Save games that are resigned after one move."""
    os.environ["TERRACE_HOME"] = str(home)
    for seed in range(size):
        deal = Deal.of_seed("balcony", GAMES["balcony"], seed)
        save(Record(deal, deal.start.legal[:1]))
    return home


def made_up_analysis(record: Record) -> Analysis:
    random, positions = Random(record.deal.seed), record.positions()
    costs, mistakes = [0.0] * len(record.moves), []
    for index in random.sample(range(len(costs)), min(len(costs), 3)):
        costs[index], move = random.uniform(0.2, 0.3), record.moves[index]
        reason = Reason(random.choice(list(ReasonCode)))
        judged = Chance(costs[index], 0.1), Chance(0.0, 0.0), 0.1, Severity.BLUNDER, reason
        mistakes.append(Mistake(positions[index].view, move, (move,), *judged, index + 1))
    chances = tuple(Chance(random.random(), random.random()) for _ in positions)
    return Analysis(chances, tuple(costs), tuple(mistakes), is_rough=False)


def seconds_for_win(home: Path) -> float:
    """Return the time to read all that a winning move needs."""
    os.environ["TERRACE_HOME"], start = str(home), process_time()
    SavedGames(DEFAULT_GAME).results()
    return process_time() - start


def seconds_without_cache(home: Path) -> float:
    """Return the time that storage takes to keep every review anew. The coach's is left out."""
    os.environ["TERRACE_HOME"] = str(home)
    for folder in "cache", "journal":
        shutil.rmtree(home / folder, ignore_errors=True)
    start = process_time()
    history = History(None, print, made_up_analysis)
    for line in history.lacking_figures():
        history.add_figures(line)
    return process_time() - start


def seconds(command: str, home: Path) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    argv = [sys.executable, "-m", "terrace_cli", *command.split()]
    environment = os.environ | {"TERRACE_HOME": str(home)}
    done = subprocess.run(argv, input=b"", capture_output=True, env=environment, check=True)
    assert not done.stderr, done.stderr  # it had nothing to review
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


if __name__ == "__main__":
    main()
