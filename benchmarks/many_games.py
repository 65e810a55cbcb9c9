"""Time `saves`, `stats --skill` and the first drill, with 20 reviewed games and with 2,000.

Each game is the casual player's, on a seed of its own. Reviewing them all would take hours, so
each is given a made-up review of the real size, with three mistakes. Each mistake of the older half
of the games has been drilled once.
"""

import argparse
import os
import resource
import subprocess
import sys
from datetime import UTC, datetime
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from terrace_cli.storage.catalogue import record_digest
from terrace_cli.storage.database import writing

from terrace_cli.coach.answers import Analysis, Chance, Mistake, Severity
from terrace_cli.coach.reasons.reason import Reason, ReasonCode
from terrace_cli.course.schedule import Answer
from terrace_cli.game.record import Deal, Record, Result
from terrace_cli.game.rules.games import DEFAULT_GAME, GAMES
from terrace_cli.players.simple import SimplePlayer
from terrace_cli.storage import results, review_rows, reviews
from terrace_cli.storage.drills import mistakes_on_record, record_answer
from terrace_cli.storage.history import History
from terrace_cli.storage.saves import SaveFile

SIZES = 20, 2000
COMMANDS = "saves", "stats --skill", "drill"  # with no input, a drill ends after its first board


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=7, metavar="N")
    runs = parser.parse_args().runs
    with TemporaryDirectory() as folder:
        homes = [Path(folder, str(size)) for size in SIZES]
        for size, home in zip(SIZES, homes, strict=True):
            fill(home, size)
        for command in COMMANDS:
            pairs = [[seconds(command, home) for home in homes] for _ in range(runs)]
            few, many = map(median, zip(*pairs, strict=True))
            print(f"{command}: {few:.2f} s and {many:.2f} s of processor time, {many / few:.1f}x")


def fill(home: Path, size: int) -> None:
    os.environ["TERRACE_HOME"] = str(home)
    for seed in range(1, size + 1):
        deal = Deal.of_seed(DEFAULT_GAME, GAMES[DEFAULT_GAME], seed)
        record = Record(deal, SimplePlayer.CASUAL.play(deal.game, deal.start).moves)
        file, end = SaveFile.for_deal(deal), record.end
        file.write(record, is_over=True)
        with writing() as database:
            file.put_summary(database, record)
            result = Result(deal.game, end.rules, False, end.status, end.score, helped=False)
            results.add_result(database, file.game_id, result)
            for part, data in reviews.parts_of(record, made_up_analysis(record)).items():
                review_rows.put(database, part, record_digest(record), file.path.name, data)
    history = History(None, print)
    assert len(history.games) == size and not history.unreviewed()
    history.games = history.games[: size // 2]
    for mistake in mistakes_on_record(history, None):
        record_answer(mistake.key, Answer.SOLVED, datetime.now(UTC))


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
