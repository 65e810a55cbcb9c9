"""A puzzle or an exercise worked out in advance: its positions, and a verdict on each of its moves.

A web page plays from such a tree, and so needs no rules of its own.
"""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum, StrEnum, auto
from functools import reduce
from itertools import accumulate, takewhile
from typing import NamedTuple

from terrace_cli.coach.advice import hint
from terrace_cli.coach.reasons.degrees import hint_degrees
from terrace_cli.coach.reasons.reason import HintDegrees
from terrace_cli.course import tutor
from terrace_cli.errors import TerraceError
from terrace_cli.game.exercise import Exercise
from terrace_cli.game.moves import DRAW, Move, MoveError, is_tableau
from terrace_cli.game.notation.read import read_moves
from terrace_cli.game.position import Playable, Position, View
from terrace_cli.game.record import Deal
from terrace_cli.game.sampling import with_hidden_cards
from terrace_cli.picks.puzzles import easy_finish
from terrace_cli.solver.answers import SOLVER_BUDGET, Solution, Verdict
from terrace_cli.solver.ending import known_position
from terrace_cli.solver.reserve import stranded
from terrace_cli.solver.solve import solve

MOST_POSITIONS = 300
"""How many positions a tree may have. The answer's own are there in any case."""
MOVE_BUDGET = 20_000
TREE_BUDGET = 300_000
"""How many positions the solver may search for one move, and for all the moves of a tree."""

Moves = tuple[Move, ...]


class Ruling(Enum):
    FOLLOWED = auto()
    """The move leads to another position of the tree."""
    WINS = auto()
    """The game can still be won, but the tree does not go on."""
    LOSES = auto()
    RISKY = auto()
    """An exercise warns of the move, although it is not proven to lose."""
    UNJUDGED = auto()


class Answerer(StrEnum):
    """Whose moves an answer begins with."""

    AUTHOR = "author"
    SOLVER = "solver"
    COACH = "coach"


@dataclass
class Fork:
    """A position of the tree."""

    way: Moves = ()
    """Moves that solve the puzzle from here. The first leads to another position of the tree."""
    hints: HintDegrees | None = None
    finish: Moves | None = None
    """Once the puzzle is solved, the easy moves that are left."""
    rulings: dict[Move, Ruling] = field(default_factory=dict)
    """Every legal move, but a card's move to only one of the spaces."""


class PuzzleTree(NamedTuple):
    forks: dict[Playable, Fork]
    """The start comes first. The positions are views where the puzzle keeps its stock hidden."""
    answer: Moves
    solution: Solution | None
    """The solver's answer for the start, if it was asked."""
    answerer: Answerer
    losing: list[Moves]
    """The lines that the file says to lose."""

    @property
    def start(self) -> Playable:
        return next(iter(self.forks))


def puzzle_tree(
    deal: Deal, exercise: Exercise | None = None, most_positions: int = MOST_POSITIONS
) -> PuzzleTree:
    """Return the tree of a deal's start. Raises `TerraceError` if the deal makes a false claim.

    An exercise is played as its cards lie. In any other deal, a hidden card stays hidden.
    """
    winning, losing = _claimed_lines(deal, "wins", "wins-only"), _claimed_lines(deal, "loses")
    start = deal.start if exercise else known_position(deal.start.view)
    judge = _Judge(deal.start, winning, losing)
    if start is None:
        return _one_choice_tree(deal.start, judge)
    lines = [(*line, *judge.way_after(line)) for line in winning]
    solution = None if lines else solve(start)
    grower = _Grower(judge, exercise, start, most_positions)
    answer = exercise.answer if exercise else solution.moves if solution else lines[0]
    grower.grow([answer, *lines])
    answerer = Answerer.AUTHOR if winning else Answerer.SOLVER
    return PuzzleTree(grower.forks, answer, solution, answerer, losing)


def _claimed_lines(deal: Deal, *names: str) -> list[Moves]:
    """Return the lines of moves that the deal lists under these keys of `expect`."""
    claims = {} if deal.unknown_count else dict(deal.claims)
    lines = []
    for name in names:
        texts = claims.get(name, ())
        assert isinstance(texts, tuple)
        for text in map(str, texts):
            position, moves = deal.start, []
            try:
                for word in text.split(","):
                    moves += (read := read_moves(position, word))
                    position = reduce(Position.after, read, position)
            except MoveError as error:
                raise TerraceError(f'a line under "{name}" cannot be played: {error}') from None
            lines.append(tuple(moves))
    return lines


class _Judge:
    """Tells whether positions can be won: by the file's claims, and else by the solver."""

    def __init__(self, start: Position, winning: list[Moves], losing: list[Moves]) -> None:
        self.winning, self.losing, self.budget = winning, losing, TREE_BUDGET
        self._start = start
        self._solutions: dict[Position, Solution] = {}
        self._claimed: dict[Position, Verdict] = {}
        for line in winning:
            self._accept(line, Verdict.WINNABLE)
            on_the_way = accumulate(line, Position.after, initial=start)
            self._claimed |= dict.fromkeys(on_the_way, Verdict.WINNABLE)
        for line in losing:
            self._accept(line, Verdict.UNWINNABLE)

    def _accept(self, line: Moves, claimed: Verdict) -> None:
        end = reduce(Position.after, line, self._start)
        solution = self._solutions[end] = solve(end, SOLVER_BUDGET)
        if solution.verdict not in (claimed, Verdict.UNKNOWN):
            said, found = ("wins", "loses") if claimed is Verdict.WINNABLE else ("loses", "wins")
            moves = ", ".join(map(str, line))
            raise TerraceError(f'"{moves}" is listed under "{said}", but it {found}')
        self._claimed[end] = claimed

    def way_after(self, line: Moves) -> Moves:
        return self.way_from(reduce(Position.after, line, self._start))

    def way_from(self, position: Position) -> Moves:
        """Return the solver's win from a position that has been judged, if it found one."""
        solution = self._solutions.get(position)
        return solution.moves if solution else ()

    def is_claimed(self, position: Playable) -> bool:
        return position in self._claimed

    def ruling(self, position: Position) -> Ruling:
        verdict = self._claimed.get(position) or self._solve(position)
        rulings = {Verdict.WINNABLE: Ruling.WINS, Verdict.UNWINNABLE: Ruling.LOSES}
        return rulings.get(verdict, Ruling.UNJUDGED)

    def _solve(self, position: Position) -> Verdict:
        if position not in self._solutions:
            solution = solve(position, max(min(self.budget, MOVE_BUDGET), 1))
            self._solutions[position] = solution
            self.budget -= solution.positions
        return self._solutions[position].verdict


class _Grower:
    """Grows a tree from its answer outwards, so that the nearest other ways to win come first."""

    def __init__(
        self, judge: _Judge, exercise: Exercise | None, start: Position, most_positions: int
    ) -> None:
        self.forks: dict[Playable, Fork] = {}
        self._judge, self._exercise, self._start = judge, exercise, start
        self._most_positions = most_positions
        self._unjudged: deque[Position] = deque()
        self._detours: list[tuple[Position, Move]] = []

    def grow(self, lines: list[Moves]) -> None:
        answer, *others = lines
        self._add(self._forks_along(self._start, answer, is_answer=True))
        for line in others:
            self._add_first_detour(line)
        while self._unjudged:
            while self._unjudged:
                self._judge_moves(self._unjudged.popleft())
            detours, self._detours = self._detours, []
            for position, move in sorted(detours, key=self._is_idle):
                self._add_detour(position.after(move))
        for reached, fork in self.forks.items():
            for move, ruling in fork.rulings.items():
                if ruling in (Ruling.WINS, Ruling.UNJUDGED) and reached.after(move) in self.forks:
                    fork.rulings[move] = Ruling.FOLLOWED

    @staticmethod
    def _is_idle(detour: tuple[Position, Move]) -> bool:
        position, move = detour
        return not position.makes_progress(move)

    def _add(self, forks: dict[Position, Fork]) -> None:
        self.forks.update(forks.items())
        self._unjudged += (position for position, fork in forks.items() if fork.finish is None)

    def _add_first_detour(self, line: Moves) -> None:
        """Add one of the author's other lines, from where it leaves the tree."""
        for count, position in enumerate(accumulate(line, Position.after, initial=self._start)):
            if position not in self.forks:
                self._add_detour(position, () if self._exercise else line[count:])
                return
            if self.forks[position].finish is not None:
                return

    def _add_detour(self, position: Position, way: Moves = ()) -> None:
        """Add a position with its way to the goal, if there is room for all of that."""
        room = self._most_positions - len(self.forks)
        if position in self.forks or room <= 0 or self._judge.budget <= 0:
            return
        if self._exercise and not self._exercise.goal.is_reached(position):
            way = tutor.way_to_goal(self._exercise, position)
        way = way or self._judge.way_from(position)
        forks = self._forks_along(position, tuple(takewhile(self._is_allowed, way)))
        if len(forks) <= room:
            self._add(forks)
        else:
            self._most_positions = 0  # other detours would take as long to try, and seldom fit

    def _forks_along(
        self, position: Position, way: Moves, *, is_answer: bool = False
    ) -> dict[Position, Fork]:
        """Return the new forks of a line, up to where it solves the puzzle or joins the tree.

        If it does neither there are none, unless the line is the answer.
        """
        positions = accumulate(way, Position.after, initial=position)
        # A position that comes twice takes its later number, which cuts out the loop.
        numbers = {each: number for number, each in enumerate(positions)}
        forks = {}
        while position not in self.forks:
            rest, finish = way[numbers[position] :], self._finish(position)
            if finish is not None:
                forks[position] = Fork(finish=finish)
                break
            if not rest:
                end = Fork() if position == self._start else Fork(finish=())
                return forks | {position: end} if is_answer else {}
            forks[position] = Fork(rest)
            position = position.after(rest[0])
        return forks

    def _finish(self, position: Position) -> Moves | None:
        if self._exercise:
            return () if self._exercise.goal.is_reached(position) else None
        finish = None if position == self._start else easy_finish(position)
        return None if finish is None else tuple(finish)

    def _judge_moves(self, position: Position) -> None:
        fork = self.forks[position]
        if fork.way:
            fork.hints = hint_degrees(position.view, fork.way)
            if self._exercise and (tutors := tutor.hints(self._exercise, position)):
                move, degrees = tutors
                fork.hints = degrees if move == fork.way[0] else fork.hints
        known = (move for move in position.legal if self._is_known(position.after(move)))
        for move in filter(self._is_allowed, _distinct_moves(position, [*fork.way[:1], *known])):
            is_on_way = move in fork.way[:1]
            ruling = Ruling.FOLLOWED if is_on_way else self._judge.ruling(position.after(move))
            if ruling in (Ruling.WINS, Ruling.UNJUDGED) and self._is_warned_of(position, move):
                ruling = Ruling.RISKY
            if ruling is Ruling.WINS and not _only_changes_piles(position, move):
                self._detours.append((position, move))
            fork.rulings[move] = ruling

    def _is_allowed(self, move: Move) -> bool:
        return move != DRAW or not self._exercise or self._exercise.may_draw

    def _is_known(self, position: Position) -> bool:
        return position in self.forks or self._judge.is_claimed(position)

    def _is_warned_of(self, position: Position, move: Move) -> bool:
        return bool(self._exercise and tutor.is_warned_of(self._exercise, position, move))


def _one_choice_tree(start: Position, judge: _Judge) -> PuzzleTree:
    """Return the tree of a position with hidden cards, which ends where one would be turned."""
    answerer, lines = _choice(start, judge)
    forks: dict[Playable, Fork] = {}
    for line in lines:
        for view, rest in _until_hidden_card(start.view, line):
            fork = Fork(rest, hint_degrees(view, rest)) if rest else Fork(finish=())
            forks.setdefault(view, fork)
    for each, fork in forks.items():
        if fork.way:
            followed = [move for move in each.legal if each.after(move) in forks]
            for move in _distinct_moves(each, followed):
                if move in followed:
                    fork.rulings[move] = Ruling.FOLLOWED
                elif judge.winning or judge.losing:
                    as_dealt = with_hidden_cards(each.view, start.stock).after(move)
                    fork.rulings[move] = judge.ruling(as_dealt)
                else:
                    is_lost = stranded(each.after(move))
                    fork.rulings[move] = Ruling.LOSES if is_lost else Ruling.UNJUDGED
    answer = lines[0] if lines else ()
    forks = forks or {start.view: Fork()}
    return PuzzleTree(forks, answer, None, answerer, judge.losing)


def _choice(start: Position, judge: _Judge) -> tuple[Answerer, list[Moves]]:
    """Return the author's lines, or else the coach's move, unless the file says that it loses."""
    if judge.winning:
        return Answerer.AUTHOR, judge.winning
    advised = hint(start.view).move
    if advised and judge.losing and judge.ruling(start.after(advised)) is Ruling.LOSES:
        moves = solve(start).moves
        return Answerer.SOLVER, [moves[:1]] if moves else []
    return Answerer.COACH, [(advised,)] if advised else []


def _until_hidden_card(view: View, line: Moves) -> Iterator[tuple[View, Moves]]:
    """Yield each view along a line with the moves still to come, which end at a hidden card."""
    views = [view]
    for move in line:
        views.append(views[-1].after(move))
        if views[-1].has_turned_blindly:
            break
    for count, each in enumerate(views):
        yield each, line[count : len(views) - 1]


def _distinct_moves(position: Playable, preferred: list[Move]) -> list[Move]:
    """Return the legal moves, with just one to a space for each card: a preferred one, if any."""
    chosen: dict[object, Move] = {}
    for move in (*preferred, *position.legal):
        is_to_space = _is_to_space(position, move)
        chosen.setdefault(move.source if is_to_space else move, move)
    return list(chosen.values())


def _is_to_space(position: Playable, move: Move) -> bool:
    return is_tableau(move.target) and not position.tableau[move.target]


def _only_changes_piles(position: Position, move: Move) -> bool:
    """Return whether a move takes a pile's only card to a space."""
    is_alone = is_tableau(move.source) and len(position.tableau[move.source]) == 1
    return is_alone and _is_to_space(position, move)
