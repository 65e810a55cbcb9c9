"""The analysis board, on which nothing is saved or counted."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import replace

from terrace_cli.game.moves import Move, UnreadableMoveError
from terrace_cli.game.record import Record
from terrace_cli.picks.kinds import kind_of_deal
from terrace_cli.play import events, solver_commands
from terrace_cli.play.arguments import CommandError
from terrace_cli.play.events import Events
from terrace_cli.play.mode import Context, Mode
from terrace_cli.play.modes.playing import GameMode
from terrace_cli.play.scene import Analysing, Help, Stepping
from terrace_cli.play.session import Session
from terrace_cli.text import plain, quoted, read_integer


class BoardMode(Mode):
    """Steps along `line`, and tells the cost of any other move that is tried."""

    way_out = '"play" leads to a game'

    def __init__(self, context: Context, session: Session, line: Sequence[Move]) -> None:
        super().__init__(context)
        self._session, self.line = session, tuple(line)

    @property
    def session(self) -> Session:
        return self._session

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
        """Go back to the move at which the line left the game."""

    @abstractmethod
    def find_mistake(self, *, backwards: bool) -> Events:
        """Stand before the game's next mistake."""

    def enter(self, entry: str) -> Events:
        if read_integer(entry) is not None:
            yield from self.go(entry)
            return
        moves, before = self.read_known_moves(entry), self.at
        judgement = solver_commands.judge_costliest(self.session, moves)
        if self.line[before : before + len(moves)] != tuple(moves):
            self.branch(moves)
        self.session.make(*moves)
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
        return self.go_to(self.at + number if plain(argument)[0] in "+-" else number)

    def mistake(self, argument: str) -> Events:
        if argument.lower() not in ("", "back"):
            raise UnreadableMoveError(f'mistake takes only "back", not {quoted(argument)}')
        return self.find_mistake(backwards=bool(argument))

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
        game = self.context.game = Session(replace(self.session.record, deal=deal), kind)
        game.help |= Help.RECORD
        self.context.modes = [GameMode(self.context)]
        yield from self.context.stores.open(game)
        yield events.PlayResumed(len(game.moves))

    def _step_to(self, number: int, line_name: str) -> Events:
        if not 0 <= number <= len(self.line):
            raise CommandError(f"the {line_name} goes from move 0 to move {len(self.line)}")
        self.session.go_to(self.line[:number])
        if number:
            yield events.StepTaken(number, len(self.line), self.session.step(number))


class SteppingMode(BoardMode):
    """The board on the game's own moves."""

    def __init__(self, context: Context) -> None:
        super().__init__(context, Session(Record(context.game.deal)), context.game.moves)
        self._last_explained: int | None = None

    @property
    def state(self) -> Stepping:
        return Stepping(len(self.line))

    def go_to(self, number: int) -> Events:
        return self._step_to(number, "record")

    def branch(self, moves: Sequence[Move]) -> None:
        self.context.modes.append(AnalysingMode(self, moves))

    def leave_line(self) -> Events:
        raise CommandError("the board has not left the game")

    def find_mistake(self, *, backwards: bool) -> Events:
        return self.find_mistake_from(self.at, backwards=backwards)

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
        yield events.MistakeReached(by_position[number])


class AnalysingMode(BoardMode):
    """The board on a line that leaves the game: the player's own, or the solver's."""

    def __init__(self, stepping: SteppingMode, moves: Sequence[Move]) -> None:
        super().__init__(stepping.context, stepping.session, (*stepping.session.moves, *moves))
        self._stepping, self._fork = stepping, stepping.at

    @property
    def state(self) -> Analysing:
        return Analysing(len(self.line), self._fork)

    def go_to(self, number: int) -> Events:
        if not 0 <= number <= self._fork:
            return self._step_to(number, "line")
        self.context.modes.pop()
        return self._stepping.go_to(number)

    def branch(self, moves: Sequence[Move]) -> None:
        self.line = (*self.session.moves, *moves)

    def leave_line(self) -> Events:
        return self.go_to(self._fork)

    def find_mistake(self, *, backwards: bool) -> Events:
        return self._stepping.find_mistake_from(self._fork, backwards=backwards)
