"""Runs a game for any front end: lines go in, events come out, and every move is kept."""

from bisect import bisect_left
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from terrace_cli.errors import TerraceError, describe_os_error
from terrace_cli.game.cards import FACE_DOWN
from terrace_cli.game.ending import Status
from terrace_cli.game.moves import REDEAL, MoveError, UnreadableMoveError
from terrace_cli.game.notation.read import read_moves
from terrace_cli.game.record import Record
from terrace_cli.play import consult, events
from terrace_cli.play.commands import (
    CommandError,
    Mode,
    read_command,
    split_line,
    suggesting_commands,
)
from terrace_cli.play.dealer import Dealer
from terrace_cli.play.detours import AnalysisBoard, Retry
from terrace_cli.play.events import Event, Events, Scene
from terrace_cli.play.following import Naming
from terrace_cli.play.session import Session
from terrace_cli.play.storage.copies import save_copy
from terrace_cli.play.storage.statistics import read_results
from terrace_cli.play.storage.stores import Stores
from terrace_cli.play.table import Table
from terrace_cli.solver.reasons.unwinnable import why_unwinnable
from terrace_cli.text import quoted

_WAYS_OUT = {
    Mode.ANALYSIS: '"play" leads to a game',
    Mode.RETRY: '"return" leads to the game',
    Mode.NAMING: 'name the card first, or "undo"',
}


class Controller:
    """Its work is done as the events are taken, so a front end must take them all.

    The command NAME is the method `do_NAME`: of the detour that is under way, of the table, or
    here. One that has no method only shows something.
    """

    def __init__(
        self,
        record: Record,
        stores: Stores | None = None,
        *,
        dealer: Dealer | None = None,
        puzzles: bool | None = False,
        coach: bool = False,
        analyse: bool = False,
        for_program: bool = False,
    ) -> None:
        """With `puzzles`, each deal has a referee; with None, each that claims a losing move.

        With `coach`, the player is told as soon as the view shows that the game cannot be won.
        With `analyse`, it opens on the analysis board. A program is asked no question.
        """
        self.has_quit = False
        self._stores = stores or Stores()
        self._table = Table(record, self._stores, dealer or Dealer(), puzzles, not for_program)
        self._studies: list[AnalysisBoard | Retry] = [AnalysisBoard(self._game)] if analyse else []
        self._coach = coach
        self._for_program = for_program

    @property
    def scene(self) -> Scene:
        standing = self._detour.standing if self._detour else None
        return self._table.scene(self._session, standing, len(self._session.moves))

    @property
    def _game(self) -> Session:
        return self._table.game

    @property
    def _detour(self) -> AnalysisBoard | Retry | Naming | None:
        return self._studies[-1] if self._studies else self._table.naming

    @property
    def _session(self) -> Session:
        """The one that is shown."""
        return self._detour.session if self._detour else self._game

    def open(self) -> Events:
        if isinstance(self._detour, Naming):
            yield self._detour.standing
            return
        if not self._detour:
            self._stores.open(self._game)
        yield events.Opened(self.scene, self._game.deal.notes)
        yield from self._doom()

    def prepare(self) -> None:
        """Do now, while the player reads, the slow part of saving the first move."""
        self._stores.prepare()

    def close(self) -> Events:
        yield from self._stores.keep(is_last_try=True)
        if save := self._stores.saved_in:
            yield events.Closed(save.name, self._table.own_scene)

    def submit(self, line: str) -> Events:
        """A person's line: Enter alone does the usual thing, and Ctrl-C stops only this line."""
        scene = self.scene
        line = line.strip() or scene.usual_line
        legal = () if scene.has_resigned else scene.view.legal
        is_draw = line.lower() in ("d", "draw") and scene.mode is not Mode.NAMING
        if is_draw and REDEAL in legal:
            yield events.RedealOffered(scene.view)
        elif is_draw and not scene.detour and scene.status is not Status.PLAYING:
            yield events.GameOver(scene)
        else:
            yield from self.run(line, stops=(KeyboardInterrupt, MemoryError))

    def run(self, line: str, *, stops: tuple[type[BaseException], ...] = ()) -> Events:
        """Carry out each move and command, up to the first that is refused."""
        opened = self._session
        first = shown = self.scene
        ending: Event | None = None
        # Text that is pasted in arrives as one line with breaks in it.
        entries = [entry for part in line.splitlines() for entry in split_line(part)]
        try:
            for entry in entries:
                for event in self._carry_out(entry):
                    yield from self._stores.keep()
                    yield event
                    if isinstance(event, events.Opened):
                        shown = event.scene
                self._studies = [study for study in self._studies if not study.is_over]
                if self.has_quit:
                    break
        except MoveError as error:
            ending = events.Refused(error, drops_rest=len(entries) > 1)
        except TerraceError as error:
            ending = events.Refused(CommandError(str(error)), drops_rest=len(entries) > 1)
        except stops as error:
            ending = events.Interrupted(out_of_memory=isinstance(error, MemoryError))
        yield from self._stores.keep()
        naming = self._table.naming
        if not naming and self.scene.differs_from(shown):
            yield events.Changed(self.scene)
        if self._coach and (self._session is not opened or not why_unwinnable(first.view)):
            yield from self._doom()
        if ending:
            yield ending
        if naming and not self.has_quit:
            yield naming.standing

    def _doom(self) -> Events:
        positions, view = self._game.positions, self.scene.view
        is_playing = not self._detour and self._game.status is Status.PLAYING
        if self._coach and is_playing and why_unwinnable(view):
            first = bisect_left(positions, True, key=lambda each: bool(why_unwinnable(each.view)))
            yield events.Doomed(view, len(positions) - first if first else 0)

    def _carry_out(self, entry: str) -> Events:
        mode = self.scene.mode
        command, argument = read_command(entry, mode, for_program=self._for_program)
        if command is None:
            return self._enter(entry, mode)
        name = command.name
        if self._for_program and not command.for_programs:
            raise UnreadableMoveError(f'"{name}" is not available with --format json')
        if mode not in command.modes:
            raise CommandError(f'"{name}" does not work here; {_WAYS_OUT[mode]}')
        if argument and not command.argument:
            raise UnreadableMoveError(f"{name} takes nothing after it, but got {quoted(argument)}")
        methods = (getattr(each, f"do_{name}", None) for each in (self._detour, self._table, self))
        obey: Callable[..., Events] = next(filter(None, methods), partial(self._show, name))
        return obey(argument) if command.argument else obey()

    def _enter(self, entry: str, mode: Mode) -> Events:
        with suggesting_commands(entry, mode):
            if not self._studies:
                yield from self._table.enter(entry)
                return
            moves = read_moves(self._session.position, entry)
        if FACE_DOWN in self._session.position.turned_by(moves):
            raise CommandError(
                'that turns an unknown card, which needs a game: "play" goes on from here'
            )
        yield from self._studies[-1].make(moves)

    def _show(self, topic: str) -> Events:
        yield events.Shown(topic, self.scene, tuple(self._session.moves))

    def do_stats(self) -> Events:
        try:
            results = read_results()
        except OSError as error:
            raise CommandError(f"cannot read {describe_os_error(error)}") from None
        yield events.Counted(tuple(results.by_game_id.values()))

    def do_quit(self) -> Events:
        self.has_quit = True
        yield from ()

    def do_save(self, argument: str) -> Events:
        path = yield from save_copy(self._session.record, argument)
        if not self._detour:
            self._stores.note_copy()
        yield events.Saved(path)

    def do_hint(self, argument: str) -> Events:
        return consult.hint(self._session, self.scene, argument)

    def do_solve(self) -> Events:
        solution = yield from consult.solve(self._session, self.scene)
        if isinstance(self._detour, AnalysisBoard) and solution.moves:
            self._detour.branch(solution.moves)

    def do_review(self) -> Events:
        return consult.review(self._game, self.scene)

    def do_retry(self) -> Events:
        if not self._detour and self._game.status is Status.PLAYING:
            raise CommandError('retry is for a game that has ended; "resign" ends this one')
        if not (mistakes := (yield from consult.analysis(self._game)).mistakes):
            raise CommandError("by what could be seen, the game has no mistake")
        self._studies.append(Retry(self._game, mistakes))

    def do_play(self) -> Events:
        record = self._studies.pop().session.record
        game = self._table.game = Session(
            replace(record, deal=replace(record.deal, listed_start=None))
        )
        game.helped = True
        self._stores.open(game)
        yield events.Branched(len(game.moves))
