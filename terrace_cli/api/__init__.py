"""The Python interface: wrappers that keep the engine's own types free to change."""

from terrace_cli.api.answers import (
    Chance,
    Choice,
    Hint,
    Mistake,
    Review,
    Solution,
    Verdict,
    chance,
    hint,
    review,
    solve,
)
from terrace_cli.api.games import Annotation, Game, load, parse_games, read_games
from terrace_cli.api.players import play_out
from terrace_cli.api.positions import Move, Position, Status, View, deal

__all__ = [
    "Annotation",
    "Chance",
    "Choice",
    "Game",
    "Hint",
    "Mistake",
    "Move",
    "Position",
    "Review",
    "Solution",
    "Status",
    "Verdict",
    "View",
    "chance",
    "deal",
    "hint",
    "load",
    "parse_games",
    "play_out",
    "read_games",
    "review",
    "solve",
]
