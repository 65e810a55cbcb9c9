"""Two ways to study a game, each on a session of its own that is neither saved nor counted.

As in the controller, the command NAME is the method `do_NAME`.
"""

from collections.abc import Sequence

from terrace_cli.game.moves import Move, UnreadableMoveError
from terrace_cli.play import consult, events
from terrace_cli.play.commands import CommandError, Mode
from terrace_cli.play.events import Events, Retrying, Stepping
from terrace_cli.play.session import Session
from terrace_cli.solver.coach import Judgement, Mistake
from terrace_cli.text import plain, quoted, read_integer


class AnalysisBoard:
    """Steps along the game, or along a line that leaves it: the player's own, or the solver's."""

    is_over = False

    def __init__(self, game: Session) -> None:
        self.session = Session(game.record)
        self.session.go_to(())
        self._game = game
        self._line = tuple(game.moves)
        self._fork: int | None = None
        self._told: int | None = None

    @property
    def standing(self) -> Stepping:
        return Stepping(len(self._line), self._fork)

    @property
    def _at(self) -> int:
        return len(self.session.moves)

    def make(self, moves: list[Move]) -> Events:
        at, judgement = self._at, _costliest(self.session, moves)
        if self._line[at : at + len(moves)] != tuple(moves):
            self.branch(moves)
        self.session.make(*moves)
        yield self.session.moved(at + 1)._replace(after=self.session.position.view)
        yield events.Tried(judgement, Mode.ANALYSIS)

    def branch(self, moves: Sequence[Move]) -> None:
        """Make `moves` the line that goes on from here."""
        self._fork = self._at if self._fork is None else self._fork
        self._line = (*self.session.moves, *moves)

    def do_next(self) -> Events:
        return self._go(self._at + 1)

    def do_back(self) -> Events:
        return self._go(self._at - 1)

    def do_start(self) -> Events:
        return self._go(0)

    def do_end(self) -> Events:
        return self._go(len(self._line))

    def do_go(self, argument: str) -> Events:
        if (number := read_integer(argument)) is None:
            raise UnreadableMoveError(f"go takes the number of a move, not {quoted(argument)}")
        return self._go(self._at + number if plain(argument)[0] in "+-" else number)

    def do_return(self) -> Events:
        if self._fork is None:
            raise CommandError("the board has not left the game")
        return self._go(self._fork)

    def do_mistake(self, argument: str) -> Events:
        if argument.lower() not in ("", "back"):
            raise UnreadableMoveError(f'mistake takes only "back", not {quoted(argument)}')
        mistakes = (yield from consult.analysis(self._game)).mistakes
        before = {mistake.move_number - 1: mistake for mistake in mistakes}
        here = self._at if self._fork is None else self._fork
        untold = [each for each in before if not each == here == self._told]
        if argument:
            number = max((each for each in untold if each <= here), default=None)
        else:
            number = min((each for each in untold if each >= here), default=None)
        if number is None:
            which = ("earlier " if argument else "later ") * bool(mistakes)
            raise CommandError(f"by what could be seen, the game has no {which}mistake")
        self._rejoin()
        self._told = number
        self.session.go_to(self._line[:number])
        yield events.AtMistake(before[number])

    def _go(self, number: int) -> Events:
        if not 0 <= number <= len(self._line):
            what = "record" if self._fork is None else "line"
            raise CommandError(f"the {what} goes from move 0 to move {len(self._line)}")
        if self._fork is not None and number <= self._fork:
            self._rejoin()
        self.session.go_to(self._line[:number])
        if number:
            yield events.Stepped(number, len(self._line), self.session.moved(number))

    def _rejoin(self) -> None:
        self._line, self._fork = tuple(self._game.moves), None


class Retry:
    """Sets each mistake again, the costliest first, until the player finds a sound move."""

    def __init__(self, game: Session, mistakes: Sequence[Mistake]) -> None:
        self.session = Session(game.record)
        self.is_over = False
        self._moves, self._mistakes = tuple(game.moves), mistakes
        self._done = self._found = 0
        self._set()

    @property
    def standing(self) -> Retrying:
        return Retrying(self._done + 1, len(self._mistakes), self._mistakes[self._done].move)

    def make(self, moves: list[Move]) -> Events:
        judgement = _costliest(self.session, moves[:1])
        if judgement.fault:
            yield events.Tried(judgement, Mode.RETRY)
        else:
            self._found += 1
            yield from self._go_on(judgement.move)

    def do_skip(self) -> Events:
        return self._go_on(None)

    def do_return(self) -> Events:
        self.is_over = True
        yield events.Retried(self._found, len(self._mistakes))

    def _go_on(self, found: Move | None) -> Events:
        yield events.Mended(self._mistakes[self._done], found)
        if self._done + 1 == len(self._mistakes):
            yield from self.do_return()
        else:
            self._done += 1
            self._set()

    def _set(self) -> None:
        self.session.go_to(self._moves[: self._mistakes[self._done].move_number - 1])


def _costliest(session: Session, moves: Sequence[Move]) -> Judgement:
    from terrace_cli.solver.analysis import judge

    position, judgements = session.position, []
    for move in moves:
        judgements.append(judge(position.view, move))
        position = position.after(move)
    return max(judgements, key=lambda each: each.cost)
