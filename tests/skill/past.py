"""Finished games for a test's data folder."""

import json
import zlib
from dataclasses import replace
from functools import partial
from uuid import uuid4

from terrace_cli.coach import analysis
from terrace_cli.coach.answers import Analysis, Chance, Mistake, Severity
from terrace_cli.coach.reasons.reason import Reason, ReasonCode
from terrace_cli.game.record import Deal, Record
from terrace_cli.game.rules.games import GAMES
from terrace_cli.picks.kinds import ORDINARY
from terrace_cli.play.controller import Controller
from terrace_cli.play.mode import Context
from terrace_cli.play.modes.drilling import DrillMode
from terrace_cli.play.player import PERSON
from terrace_cli.play.session import Session
from terrace_cli.storage import clock
from terrace_cli.storage.drills import Answers, confirmed, mistakes_on_record
from terrace_cli.storage.history import History
from terrace_cli.storage.home import home
from terrace_cli.storage.lines import SavedLine, write_line
from tests.files.helpers import loaded
from tests.play.games import ENDGAME

LOSE = ["w2", "1f", "1f"]
"""Moves that lose the endgame: the second sends the wrong jack home."""


def store(record, game_of=None):
    """Save a finished game, or another line of the game of the line `game_of`, and return it."""
    token = uuid4().hex[:8]
    name = f"{game_of.game_id}.{token}" if game_of else f"{record.deal.name}-{token}"
    line = SavedLine.of(record, name, ORDINARY, is_resigned=True)
    return write_line(line, record, clock.new_writer(), None)


def lost_ending():
    return loaded(ENDGAME.read_text() + f"moves: [{', '.join(LOSE)}]")


def lost_at_once():
    """Return another ending, in which the first move loses."""
    return loaded(ENDGAME.read_text() + "moves: [1f]")


def resigned(seed, game="balcony", **rules):
    deal = Deal.of_seed(game, replace(GAMES[game], **rules), seed)
    return Record(deal, deal.start.legal[:1])


def store_reviewed(record, cost, *, left=0.0, luck=0.0, code=ReasonCode.BURIED_CARD, game_of=None):
    """Save a game of one move, with a review that says what that cost and what chance was left."""
    line, (move,) = store(record, game_of), record.moves
    before, after = Chance(left + cost - luck, 0.05), Chance(left, 0.05)
    judged = Chance(cost, 0.05), Chance(0, 0), 0.05, Severity.BLUNDER, Reason(code)
    mistake = Mistake(record.deal.start.view, move, (move,), *judged, 1)
    # As though the game had gone on for 100 moves with all to play for.
    chances = before, Chance(1 - before.value, 0), *[Chance(1, 0)] * 99, after
    made_up = Analysis(chances, (cost,), (mistake,) * bool(cost), False)
    History(None, print, lambda _: made_up).add_figures(line)
    return line


def history():
    return History(None, print, analysis.analyse)


def drill_mode():
    """Store `lost_ending`, and return what makes the mode of its drill."""
    line, past = store(lost_ending()), history()
    past.review(line)
    drills = list(confirmed(past, mistakes_on_record(past, None)))
    return partial(DrillMode, drills=drills, answers=Answers(past.journal))


def drilling():
    """Return a controller in the drill of `lost_ending`."""
    return Controller(Context(Session(lost_ending()), PERSON), drill_mode())


def outdate(digest=""):
    """Mark the kept reviews of one game, or of all, as made by another coach."""
    for path in home().glob(f"cache/{digest}*"):
        _, data = json.loads(zlib.decompress(path.read_bytes()))
        path.write_bytes(zlib.compress(json.dumps(["another", data]).encode()))
