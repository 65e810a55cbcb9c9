"""The analysis board. Nothing on it is counted, and only "save" keeps what is tried or noted."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from terrace_cli.game.annotations import AnnotatedMove, Annotation, Line, moves_of
from terrace_cli.game.annotations.edits import (
    Route,
    line_along,
    route_to_variation,
    with_change,
    with_line,
    with_typed_note,
)
from terrace_cli.game.moves import Move, UnreadableMoveError
from terrace_cli.game.notation.parse import mark_of
from terrace_cli.game.record import Record
from terrace_cli.picks.kinds import kind_of_deal
from terrace_cli.play import events, solver_commands
from terrace_cli.play.arguments import CommandError, require_note
from terrace_cli.play.events import Events
from terrace_cli.play.mode import Context, Mode
from terrace_cli.play.modes.playing import GameMode
from terrace_cli.play.scene import Analysing, Stepping
from terrace_cli.play.session import Session
from terrace_cli.storage.results import Help
from terrace_cli.text import cleaned, plural, quoted, read_integer


@dataclass
class _Board:
    """What the modes of one analysis board share."""

    session: Session
    """The moves that lead to the position on show."""
    tree: Line
    """The game and its annotations, with the lines that were tried as variations."""


class BoardMode(Mode):
    """Steps along `line`, and tells the cost of any other move that is tried."""

    way_out = '"play" leads to a game'

    def __init__(self, context: Context, board: _Board, route: Route) -> None:
        super().__init__(context)
        self._board = board
        self._follow(route)

    @property
    def session(self) -> Session:
        return self._board.session

    @property
    def record(self) -> Record:
        return Record.of_line(self.session.deal, self._board.tree)

    @property
    def default_line(self) -> str:
        return "next"

    @property
    def at(self) -> int:
        """The number of the move that the board stands after."""
        return len(self.session.moves)

    @abstractmethod
    def go_to(self, number: int) -> Events:
        """Stand after that move of the line."""

    @abstractmethod
    def branch(self, moves: Sequence[Move]) -> None:
        """Make `moves` the line that goes on from here."""

    @abstractmethod
    def leave_line(self) -> Events:
        """Go back to the line from which this one was entered."""

    @abstractmethod
    def find_mistake_from(self, here: int, *, backwards: bool) -> Events:
        """Stand before the game's next mistake, looking from move `here`."""

    def enter(self, entry: str) -> Events:
        if read_integer(entry) is not None:
            yield from self.go(entry)
            return
        moves, before = self.read_known_moves(entry), self.at
        judgement = solver_commands.judge_costliest(self.session, moves)
        if self.line[before : before + len(moves)] != tuple(moves):
            self.branch(moves)
        self.session.make(*moves)
        if mark := mark_of(entry):
            self._annotate(lambda said: said._replace(mark=mark))
        solver_commands.note_if_wrong(self.session, judgement)
        step = self.session.step(before + 1)._replace(after=self.session.position.view)
        yield events.MoveMade(step)
        yield events.MoveTried(judgement)

    def keys_for(self, move: Move) -> str:
        keys = super().keys_for(move)
        return f"t{keys}" if keys.isdigit() else keys  # a number alone goes to that move

    def next(self) -> Events:
        return self.go_to(self.at + 1)

    def back(self) -> Events:
        return self.go_to(self.at - 1)

    def start(self) -> Events:
        return self.go_to(0)

    def end(self) -> Events:
        return self.go_to(len(self.line))

    def go(self, argument: str) -> Events:
        if (number := read_integer(argument)) is None:
            raise UnreadableMoveError(f"go takes the number of a move, not {quoted(argument)}")
        return self.go_to(self.at + number if cleaned(argument)[0] in "+-" else number)

    def mistake(self, argument: str) -> Events:
        if argument.lower() not in ("", "back"):
            raise UnreadableMoveError(f'mistake takes only "back", not {quoted(argument)}')
        return self.find_mistake_from(self.at, backwards=bool(argument))

    def variation(self, argument: str) -> Events:
        variations = self._annotation(self.at).variations if self.at else ()
        if not variations:
            raise CommandError("the last move has no variation; a move that you try makes one")
        choice = read_integer(argument or "1")
        if choice is None or not 1 <= choice <= len(variations):
            count = plural(len(variations), "variation")
            raise CommandError(f"this move has {count}, so there is no {quoted(argument)}")
        route = route_to_variation(self._route, self.at, choice - 1)
        self.context.modes.append(mode := AnalysingMode(self, route, fork=self.at - 1))
        return mode.go_to(self.at)

    def note(self, argument: str) -> Events:
        require_note(argument, self.at)
        self._annotate(lambda said: with_typed_note(said, argument))
        move = AnnotatedMove(self.session.moves[-1], self._annotation(self.at))
        yield events.MoveAnnotated(self.at, move, needs_saving=True)

    def rejoin(self) -> Events:
        return self.leave_line()

    def solve(self) -> Events:
        solution = yield from solver_commands.solve(self)
        if solution.moves:
            self.branch(solution.moves)

    def play(self) -> Events:
        # Cards that the record's later moves named stay known.
        deal = replace(self.session.deal, listed_start=None)
        kind = kind_of_deal(deal, as_puzzle=False)
        line = line_along(self._board.tree, self._route)[: self.at]
        game = self.context.game = Session(Record.of_line(deal, line), kind)
        game.help |= Help.RECORD
        self.context.modes = [GameMode(self.context)]
        yield from self.context.stores.open(game)
        yield events.PlayResumed(len(game.moves))

    def _step_to(self, number: int, line_name: str) -> Events:
        if not 0 <= number <= len(self.line):
            raise CommandError(f"the {line_name} goes from move 0 to move {len(self.line)}")
        self.session.go_to(self.line[:number])
        if number:
            step = self.session.step(number)
            yield events.StepTaken(number, len(self.line), step, self._annotation(number))

    def _annotation(self, number: int) -> Annotation:
        return line_along(self._board.tree, self._route)[number - 1].annotation

    def _annotate(self, change: Callable[[Annotation], Annotation]) -> None:
        """Change the annotation of the move that the board stands after."""
        mode = self.context.mode  # a move that was tried may just have opened another
        assert isinstance(mode, BoardMode)
        self._board.tree = with_change(self._board.tree, mode._route, self.at, change)

    def _follow(self, route: Route) -> None:
        self._route, self.line = route, moves_of(line_along(self._board.tree, route))

    def _keep_line(self, moves: Sequence[Move]) -> Route:
        """Add `moves`, played from here, to the tree, and return the route to them."""
        self._board.tree, route = with_line(self._board.tree, (*self.session.moves, *moves))
        return route


class SteppingMode(BoardMode):
    """The board on the game's own moves."""

    def __init__(self, context: Context) -> None:
        game = context.game.record
        super().__init__(context, _Board(Session(Record(game.deal)), game.line), route=())
        self._last_explained: int | None = None

    @property
    def state(self) -> Stepping:
        return Stepping(len(self.line))

    def go_to(self, number: int) -> Events:
        return self._step_to(number, "record")

    def branch(self, moves: Sequence[Move]) -> None:
        self.context.modes.append(AnalysingMode(self, self._keep_line(moves), self.at))

    def leave_line(self) -> Events:
        raise CommandError("the board has not left the game")

    def find_mistake_from(self, here: int, *, backwards: bool) -> Events:
        mistakes = (yield from solver_commands.analysis_of(self.context.game)).mistakes
        by_position = {mistake.move_number - 1: mistake for mistake in mistakes}
        stops = [each for each in by_position if not each == here == self._last_explained]
        if backwards:
            number = max((each for each in stops if each <= here), default=None)
        else:
            number = min((each for each in stops if each >= here), default=None)
        if number is None:
            which = "earlier mistake" if backwards else "later mistake"
            which = which if mistakes else "mistake"
            raise CommandError(f"by what could be seen, the game has no {which}")
        self._last_explained = number
        self.session.go_to(self.line[:number])
        self.context.modes = [self]
        solver_commands.note_if_wrong(self.session, by_position[number])
        yield events.SceneChanged(self.scene)  # first, as the words speak of this board
        yield events.MistakeReached(by_position[number])


class AnalysingMode(BoardMode):
    """The board on a variation, or on a line that the player or the solver has just made."""

    def __init__(self, parent: BoardMode, route: Route, fork: int) -> None:
        """Leave the line of `parent` after move `fork`."""
        super().__init__(parent.context, parent._board, route)
        self._parent, self._fork, self._entered_at = parent, fork, parent.at

    @property
    def state(self) -> Analysing:
        return Analysing(len(self.line), self._fork)

    def go_to(self, number: int) -> Events:
        if not 0 <= number <= self._fork:
            return self._step_to(number, "line")
        return self._leave_for(number)

    def branch(self, moves: Sequence[Move]) -> None:
        self._follow(self._keep_line(moves))

    def leave_line(self) -> Events:
        return self._leave_for(self._entered_at)

    def find_mistake_from(self, here: int, *, backwards: bool) -> Events:
        return self._parent.find_mistake_from(min(here, self._fork), backwards=backwards)

    def _leave_for(self, number: int) -> Events:
        self.context.modes.pop()
        return self._parent.go_to(number)
