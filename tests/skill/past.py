"""Finished games for a test's data folder."""

import os
import sqlite3
from contextlib import closing
from dataclasses import replace
from functools import partial
from itertools import count

from terrace_cli.coach.answers import Analysis, Chance, Mistake, Severity
from terrace_cli.coach.reasons.reason import Reason, ReasonCode
from terrace_cli.game.record import Deal, Record
from terrace_cli.game.rules.games import GAMES
from terrace_cli.play.controller import Controller
from terrace_cli.play.mode import Context
from terrace_cli.play.modes.drilling import DrillMode
from terrace_cli.play.player import PERSON
from terrace_cli.play.session import Session
from terrace_cli.storage.database import database_file
from terrace_cli.storage.drills import confirmed, mistakes_on_record
from terrace_cli.storage.history import History
from terrace_cli.storage.reviews import keep_analysis
from terrace_cli.storage.saves import SaveFile
from tests.files.helpers import loaded
from tests.play.games import ENDGAME

LOSE = ["w2", "1f", "1f"]
"""Moves that lose the endgame: the second sends the wrong jack home."""

_seconds = count(1_700_000_000)


def store(record, file=None):
    """Save a finished game, as later than those before it, and return its file."""
    file = file or SaveFile.for_deal(record.deal)
    file.write(record, is_over=True)
    os.utime(file.path, (next(_seconds),) * 2)
    return file


def lost_ending():
    return loaded(ENDGAME.read_text() + f"moves: [{', '.join(LOSE)}]")


def lost_at_once():
    """Return another ending, in which the first move loses."""
    return loaded(ENDGAME.read_text() + "moves: [1f]")


def resigned(seed, game="balcony", **rules):
    deal = Deal.of_seed(game, replace(GAMES[game], **rules), seed)
    return Record(deal, deal.start.legal[:1])


def store_reviewed(record, cost, *, left=0.0, luck=0.0, code=ReasonCode.BURIED_CARD, file=None):
    """Save a game of one move, with a review that says what that cost and what chance was left."""
    file, (move,) = store(record, file), record.moves
    before, after = Chance(left + cost - luck, 0.05), Chance(left, 0.05)
    judged = Chance(cost, 0.05), Chance(0, 0), 0.05, Severity.BLUNDER, Reason(code)
    mistake = Mistake(record.deal.start.view, move, (move,), *judged, 1)
    # As though the game had gone on for 100 moves with all to play for.
    chances = before, Chance(1 - before.value, 0), *[Chance(1, 0)] * 99, after
    keep_analysis(record, Analysis(chances, (cost,), (mistake,) * bool(cost), False))
    return file


def drills_of_lost_ending():
    store(lost_ending())
    history = History(None, print)
    review = partial(history.review, jobs=1)
    review(history.games[0])
    return list(confirmed(history, mistakes_on_record(history, None), review))


def drilling():
    """Return a controller in the drill of `lost_ending`."""
    drills = drills_of_lost_ending()
    context = Context(Session(drills[0].record), PERSON)
    return Controller(context, partial(DrillMode, drills=drills))


def sql(statement, *values):
    with closing(sqlite3.connect(database_file())) as database, database:
        return database.execute(statement, values).fetchall()
