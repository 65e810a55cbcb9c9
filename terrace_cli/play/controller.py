"""Runs a game for any front end: lines go in, events come out, and every move is kept."""

import os
from bisect import bisect_left
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from terrace_cli.disk import names_folder, would_overwrite, write_file
from terrace_cli.errors import TerraceError
from terrace_cli.files.limits import MAX_MOVES
from terrace_cli.files.write import record_text
from terrace_cli.game.ending import Status
from terrace_cli.game.moves import (
    DRAW,
    REDEAL,
    IllegalMoveError,
    Move,
    MoveError,
    UnreadableMoveError,
)
from terrace_cli.game.notation.read import read_moves
from terrace_cli.game.record import Deal, Record
from terrace_cli.game.shuffle import MAX_SEED
from terrace_cli.play import events
from terrace_cli.play.auto import automatic_moves
from terrace_cli.play.commands import BY_WORD, first_word, read_command, split_line
from terrace_cli.play.events import Event, Scene
from terrace_cli.play.session import Session, random_seed
from terrace_cli.play.storage.stores import Stores
from terrace_cli.show.planning import why_dead
from terrace_cli.solver.answers import Hint, Review, Solution
from terrace_cli.text import did_you_mean, printable_path, quoted, read_integer

Events = Iterator[Event]


class CommandError(IllegalMoveError):
    """A command that could not be carried out. Every front end treats it as a refused move."""


class Controller:
    """Its work is done as the events are taken, so a front end must take them all.

    The command NAME is the method `_do_NAME`; one that has no method only shows something.
    """

    def __init__(
        self,
        record: Record,
        stores: Stores | None = None,
        *,
        winnable: bool = False,
        keep_deal: bool = False,
        coach: bool = False,
    ) -> None:
        """With `winnable`, each deal is one that is proven so, but for the first with `keep_deal`.

        With `coach`, the player is told as soon as the view shows that the game cannot be won.
        """
        self.has_quit = False
        self._session = Session(record)
        self._stores = stores or Stores()
        self._winnable = winnable
        self._keep_deal = keep_deal
        self._coach = coach

    @property
    def scene(self) -> Scene:
        return self._scene_at(len(self._session.moves))

    def open(self) -> Events:
        if self._winnable and not self._keep_deal:
            yield from self._deal(self._session.deal.seed)
        self._stores.open(self._session)
        yield self._opened()
        yield from self._doom()

    def prepare(self) -> None:
        """Do now, while the player reads, the slow part of saving the first move."""
        self._stores.prepare()

    def close(self) -> Events:
        yield from self._stores.keep(is_last_try=True)
        if path := self._stores.saved_at:
            yield events.Closed(path, self.scene.view)

    def submit(self, line: str) -> Events:
        """A line that a person typed: Enter alone draws, and Ctrl-C stops only this line."""
        view = self.scene.view
        cannot_draw = line.strip().lower() in ("", "d", "draw") and DRAW not in view.legal
        if cannot_draw and REDEAL in view.legal:
            yield events.RedealOffered(view)
        elif cannot_draw and view.status is not Status.PLAYING:
            yield events.GameOver(view)
        else:
            yield from self.run(line.strip() or "draw", stops=(KeyboardInterrupt, MemoryError))

    def run(
        self, line: str, *, for_program: bool = False, stops: tuple[type[BaseException], ...] = ()
    ) -> Events:
        """Carry out each move and command, up to the first that is refused."""
        opened = self._session
        first = shown = opened.position
        ending: Event | None = None
        # Text that is pasted in arrives as one line with breaks in it.
        entries = [entry for part in line.splitlines() for entry in split_line(part)]
        try:
            for entry in entries:
                for event in self._carry_out(entry, for_program):
                    yield from self._stores.keep()
                    yield event
                    if isinstance(event, events.Opened):
                        shown = self._session.position
                if self.has_quit:
                    break
        except MoveError as error:
            ending = events.Refused(error, drops_rest=len(entries) > 1)
        except TerraceError as error:
            ending = events.Refused(CommandError(str(error)), drops_rest=len(entries) > 1)
        except stops as error:
            ending = events.Interrupted(out_of_memory=isinstance(error, MemoryError))
        yield from self._stores.keep()
        if self._session.position is not shown:
            yield events.Changed(self.scene)
        if self._coach and (self._session is not opened or not why_dead(first.view)):
            yield from self._doom()
        if ending:
            yield ending

    def go_to(self, number: int) -> Events:
        """Undo or redo as far as the move of that number, and tell of that move."""
        self._session.go_to(number)
        yield from self._stores.keep()
        if moved := self.scene.last_move:
            yield moved
        yield events.Changed(self.scene)

    def _scene_at(self, number: int) -> Scene:
        session = self._session
        deal, view = session.deal, session.positions[number].view
        moved = None
        if number:
            moved = events.Moved(
                session.positions[number - 1].view, session.moves[number - 1], view
            )
        caption = deal.caption(number)
        return Scene(view, caption, session.helped, session.was_lost, deal.midgame, moved)

    def _doom(self) -> Events:
        positions, view = self._session.positions, self.scene.view
        if self._coach and view.status is Status.PLAYING and why_dead(view):
            first = bisect_left(positions, True, key=lambda each: bool(why_dead(each.view)))
            yield events.Doomed(view, len(positions) - first if first else 0)

    def _carry_out(self, entry: str, for_program: bool) -> Events:
        command, argument = read_command(entry, for_program=for_program)
        if command is None:
            return self._move(entry)
        name = command.name
        if for_program and not command.for_programs:
            raise UnreadableMoveError(f'"{name}" is not available with --format json')
        if argument and not command.argument:
            raise UnreadableMoveError(f"{name} takes nothing after it, but got {quoted(argument)}")
        obey: Callable[..., Events] = getattr(self, f"_do_{name}", partial(self._show, name))
        return obey(argument) if command.argument else obey()

    def _move(self, entry: str) -> Events:
        before = self._session.position
        try:
            moves = read_moves(before, entry)
        except UnreadableMoveError:
            word, names = first_word(entry)[0], [*BY_WORD, "draw", "redeal"]
            if word.isalpha() and word not in names and (guess := did_you_mean(word, names)):
                raise UnreadableMoveError(f"{quoted(word)} is not a command; {guess}") from None
            raise
        self._make(moves)
        yield events.Moved(before.view, moves[0], self.scene.view)

    def _make(self, moves: list[Move]) -> None:
        if self._stores.keeps_files and len(self._session.moves) + len(moves) > MAX_MOVES:
            raise CommandError(f"a game's file holds at most {MAX_MOVES:,} moves")
        self._session.make(*moves)

    def _show(self, topic: str) -> Events:
        yield events.Shown(topic, self.scene, tuple(self._session.moves))

    def _do_undo(self, argument: str) -> Events:
        yield events.Jumped("undo", self._session.undo(_count("undo", argument)), self.scene.view)

    def _do_redo(self, argument: str) -> Events:
        yield events.Jumped("redo", self._session.redo(_count("redo", argument)), self.scene.view)

    def _do_restart(self) -> Events:
        moves = self._session.undo(len(self._session.moves))
        yield events.Jumped("restart", moves, self.scene.view)

    def _do_auto(self) -> Events:
        moves = automatic_moves(self.scene.view)
        self._make(moves)
        made = len(self._session.moves)
        steps = map(self._scene_at, range(made - len(moves) + 1, made + 1))
        yield events.Jumped("auto", tuple(moves), self.scene.view, tuple(steps))

    def _do_quit(self) -> Events:
        self.has_quit = True
        yield from ()

    def _do_new(self, argument: str) -> Events:
        seed = read_integer(argument)
        if argument and (seed is None or not 0 <= seed <= MAX_SEED):
            message = f"new takes a seed from 0 to {MAX_SEED}, not {quoted(argument)}"
            raise UnreadableMoveError(message)
        self._stores.check_room()
        yield from self._deal(seed)
        yield from self._stores.turn_to(self._session)
        yield self._opened()

    def _deal(self, seed: int | None) -> Events:
        game, rules = self._session.deal.game, self._session.position.rules
        seed = random_seed() if seed is None else seed
        if self._winnable:
            from terrace_cli.solver.batch.winnable import winnable_seeds

            yield events.Searching()
            seed = next(winnable_seeds(rules, seed))
            yield events.ProvenWinnable(seed)
        self._session = Session(Record(Deal.of_seed(game, rules, seed)))

    def _opened(self) -> Event:
        return events.Opened(self.scene, self._session.deal.notes)

    def _do_save(self, argument: str) -> Events:
        if not argument or "\0" in argument:
            raise UnreadableMoveError('save needs the name of a file, as in "save game.yaml"')
        name = os.path.expanduser(argument.strip("\"'“”"))
        path = Path(name)
        if names_folder(name):
            path /= f"{self._session.deal.name}.yaml"
        try:
            if would_overwrite(path):
                yield (question := events.OverwriteQuestion(path))
                if not question.yes:
                    raise CommandError(f"not saved: {printable_path(path)} exists")
            if names_folder(name):
                path.parent.mkdir(parents=True, exist_ok=True)
            write_file(path, record_text(self._session.record))
        except OSError as error:
            raise CommandError(f"cannot write {printable_path(path)}: {error.strerror}") from None
        self._stores.note_copy()
        yield events.Saved(path)

    def _do_hint(self, argument: str) -> Events:
        from terrace_cli.solver.hint import hint, peek

        if argument.lower().lstrip("-") not in ("", "peek"):
            raise UnreadableMoveError(f'hint takes only "--peek", not {quoted(argument)}')
        if argument:
            yield from self._ask_solver(partial(peek, self._session.record))
        else:
            yield events.Answered(hint(self.scene.view), self.scene.view)

    def _do_solve(self) -> Events:
        from terrace_cli.solver.solve import solve

        return self._ask_solver(partial(solve, self._session.position))

    def _do_review(self) -> Events:
        from terrace_cli.solver.review import review

        return self._ask_solver(partial(review, self._session.record))

    def _ask_solver(self, search: Callable[[], Hint | Solution | Review]) -> Events:
        """What the solver finds with every card known marks a game that is not yet won."""
        session = self._session
        yield events.Searching()
        answer = search()
        marks_game = not session.helped and session.position.status is not Status.WON
        session.helped |= marks_game
        yield events.Answered(answer, self.scene.view, marks_game)


def _count(command: str, argument: str) -> int:
    count = read_integer(argument or "1")
    if count is None or count < 1:
        raise UnreadableMoveError(f"{command} takes a number of moves, not {quoted(argument)}")
    return count
