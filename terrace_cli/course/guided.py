"""The guided deal: a whole game, in which the player makes only the decisions that matter.

Its script holds every move. They are not chosen afresh, as the teacher's words must stay true.
"""

import tomllib
from dataclasses import replace
from pathlib import Path

from terrace_cli.game.exercise import Decision, Goal, Lesson, Line
from terrace_cli.game.notation.read import read_moves
from terrace_cli.game.position import Position
from terrace_cli.game.record import Deal, Record
from terrace_cli.game.rules.games import GAMES

_SCRIPT = Path(__file__).with_name("guided_deal.toml")


def guided_deal() -> Lesson:
    """Return the lesson whose exercises are the decisions of the guided deal."""
    script = tomllib.loads(_SCRIPT.read_text("utf-8"))
    game = Record(Deal.of_seed("terrace", GAMES["terrace"], script["seed"]))
    decisions = []
    for stop in script["decision"]:
        routine, start = _played(game.end, stop.get("routine", ""))
        answer, end = _played(start, stop["answer"])
        decision = Decision(
            replace(game.deal, start=start, notes=stop["question"]),
            Goal(),
            answer,
            tuple(_played(start, line)[0] for line in stop.get("tempting", ())),
            stop["idea"],
            stop.get("warning"),
            stop["moral"],
            earlier=game,
            routine=routine,
        )
        decisions.append(decision)
        game = Record(game.deal, game.moves + routine + answer, end)
    return Lesson("guided-deal", script["title"], tuple(decisions))


def _played(position: Position, text: str) -> tuple[Line, Position]:
    """Return the moves that `text` lists, and the position after them."""
    line = []
    for entry in filter(str.strip, text.split(",")):
        for move in read_moves(position, entry.strip()):
            line.append(move)
            position = position.after(move)
    return tuple(line), position
