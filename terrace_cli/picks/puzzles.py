"""Puzzles: positions with no card hidden that can be won, but not by casual play.

One is found as the last such position of a game that the casual player lost. Positions on the
solver's own lines are too easy once the stock is known.
"""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from terrace_cli.game.moves import FOUNDATION, Move, is_tableau
from terrace_cli.game.position import Position
from terrace_cli.game.record import Deal
from terrace_cli.picks.deal_filter import Grade
from terrace_cli.players.casual import TEMPERAMENT_COUNT, play_casually
from terrace_cli.solver.answers import Verdict
from terrace_cli.solver.reserve import stranded
from terrace_cli.solver.solve import solve

# A position that takes the solver longer than this is no puzzle for a person.
_BUDGET = 20_000
_MOST_CARDS = 52
_MOST_CAREFUL_MOVES = {Grade.EASY: 2, Grade.MEDIUM: 7, Grade.HARD: 20}
_LOST_GAMES_TRIED = 4
# A player who overlooks moves now and then must not stumble on the answer either.
_SLIPS = (0, 0.1, 0.1, 0.3)


class Puzzle(NamedTuple):
    """A position with its grade, and the first moves that are proven to win and to lose."""

    start: Position
    grade: Grade
    wins: tuple[Move, ...]
    loses: tuple[Move, ...]

    def as_deal(self, origin: Deal) -> Deal:
        claims = (
            ("winnable", True),
            ("wins", tuple(map(str, self.wins))),
            ("loses", tuple(map(str, self.loses))),
        )
        title = f"{self.grade.capitalize()} puzzle"
        return replace(origin, start=self.start, title=title, midgame=True, claims=claims)


def puzzle_from(opening: Position) -> Puzzle | None:
    """Return the first puzzle that casual play of this deal leads to, if there is one."""
    if stranded(opening):
        return None
    games = (play_casually(opening, attempt) for attempt in range(_LOST_GAMES_TRIED))
    lost = (game.positions for game in games if not game.is_won)
    return next(filter(None, map(_puzzle_in, lost)), None)


def easy_finish(position: Position) -> list[Move] | None:
    """Return a winning line if the position is easy, and otherwise None.

    It is easy if casual play wins it with every temperament, and no legal move strands a card.
    """
    homeward = (position.after(move) for move in position.legal if move.target == FOUNDATION)
    if any(map(stranded, homeward)):
        return None
    games = []
    for attempt in range(TEMPERAMENT_COUNT):
        games.append(play_casually(position, attempt))
        if not games[-1].is_won:
            return None
    return min((game.moves for game in games), key=len)


def _puzzle_in(positions: Sequence[Position]) -> Puzzle | None:
    """Return the last winnable position of a lost game, if it makes a puzzle."""
    candidates = [each for each in positions if _is_small_and_open(each)]
    if not candidates or puzzle_verdict(candidates[0]) is not Verdict.WINNABLE:
        return None
    lost_at = bisect_left(
        candidates, True, 1, key=lambda at: puzzle_verdict(at) is not Verdict.WINNABLE
    )
    start = candidates[lost_at - 1]
    if any(_casual_wins(start)) or not (grade := puzzle_grade(start)):
        return None
    verdicts = {move: puzzle_verdict(start.after(move)) for move in _distinct_moves(start)}
    wins, loses = (
        tuple(move for move, verdict in verdicts.items() if verdict is wanted)
        for wanted in (Verdict.WINNABLE, Verdict.UNWINNABLE)
    )
    return Puzzle(start, grade, wins, loses) if wins and loses else None


def _is_small_and_open(position: Position) -> bool:
    is_open = position.stock_seen or not position.stock
    return is_open and position.rules.card_count - position.score <= _MOST_CARDS


def puzzle_verdict(position: Position) -> Verdict:
    """Return the solver's verdict, within the small budget that a puzzle may take."""
    return solve(position, _BUDGET).verdict


def _casual_wins(start: Position) -> Iterator[bool]:
    for attempt in range(len(_SLIPS) * TEMPERAMENT_COUNT):
        yield play_casually(start, attempt, _SLIPS[attempt // TEMPERAMENT_COUNT]).is_won


def puzzle_grade(position: Position) -> Grade | None:
    """Return the grade, by how many cards the solver moves before the rest is easy.

    Return None if that is too many even for a hard puzzle.
    """
    careful = 0
    for move in solve(position, _BUDGET).moves:
        position, careful = position.after(move), careful + (move.card is not None)
        grade = next((key for key, most in _MOST_CAREFUL_MOVES.items() if careful <= most), None)
        if grade is None or easy_finish(position) is not None:
            return grade
    return None


def _distinct_moves(position: Position) -> list[Move]:
    """Return the legal moves, with those into a space only for the first space."""
    spaces = [place for place, pile in enumerate(position.tableau) if not pile]
    return [
        move
        for move in position.legal
        if not is_tableau(move.target) or move.target not in spaces[1:]
    ]
