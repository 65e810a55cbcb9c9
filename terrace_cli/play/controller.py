"""Runs a game for any front end: lines go in, events come out, and every move is kept."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from functools import partial

from terrace_cli.errors import TerraceError, describe_os_error
from terrace_cli.files.limits import MAX_MOVES
from terrace_cli.game.cards import FACE_DOWN, Pile
from terrace_cli.game.ending import Status
from terrace_cli.game.games import GAMES
from terrace_cli.game.moves import (
    DRAW,
    REDEAL,
    Move,
    MoveError,
    UnreadableMoveError,
)
from terrace_cli.game.notation.read import read_move
from terrace_cli.game.record import Deal, Record
from terrace_cli.play import consult, events, referee
from terrace_cli.play.auto import automatic_moves
from terrace_cli.play.commands import (
    CommandError,
    Mode,
    first_word,
    read_command,
    read_count,
    read_new,
    split_line,
    words_in,
)
from terrace_cli.play.dealer import Dealer
from terrace_cli.play.detours import AnalysisBoard, Retry
from terrace_cli.play.events import Event, Events, Scene
from terrace_cli.play.following import Naming, Opening, TurnedCards, is_blank, named_opening
from terrace_cli.play.session import Session
from terrace_cli.play.storage.copies import save_copy
from terrace_cli.play.storage.statistics import read_results
from terrace_cli.play.storage.stores import Stores
from terrace_cli.show.planning import why_dead
from terrace_cli.text import did_you_mean, quoted

Detour = AnalysisBoard | Retry | Naming


class Controller:
    """Its work is done as the events are taken, so a front end must take them all.

    The command NAME is the method `do_NAME`, here or in the detour that is under way. One that has
    no method only shows something.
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
    ) -> None:
        """With `puzzles`, each deal has a referee; with None, each that claims a losing move.

        With `coach`, the player is told as soon as the view shows that the game cannot be won.
        With `analyse`, it opens on the analysis board.
        """
        self.has_quit = False
        self._game = Session(record)
        self._detours: list[Detour] = [AnalysisBoard(self._game)] if analyse else []
        self._stores = stores or Stores()
        self._dealer = dealer or Dealer()
        self._puzzles = puzzles
        self._coach = coach
        self._settle_detours()

    @property
    def scene(self) -> Scene:
        return self._scene_at(len(self._session.moves))

    @property
    def _detour(self) -> Detour | None:
        return self._detours[-1] if self._detours else None

    @property
    def _session(self) -> Session:
        """The one on the table."""
        return self._detour.session if self._detour else self._game

    @property
    def _has_referee(self) -> bool:
        deal = self._game.deal
        is_asked = "loses" in dict(deal.claims) if self._puzzles is None else self._puzzles
        return is_asked and not deal.unlisted

    def open(self) -> Events:
        if isinstance(self._detour, Naming):
            yield self._detour.standing
            return
        if not self._detour:
            self._stores.open(self._game)
        yield self._opened()
        yield from self._doom()

    def prepare(self) -> None:
        """Do now, while the player reads, the slow part of saving the first move."""
        self._stores.prepare()

    def close(self) -> Events:
        yield from self._stores.keep(is_last_try=True)
        self._detours.clear()
        if save := self._stores.saved_in:
            yield events.Closed(save.name, self.scene)

    def submit(self, line: str) -> Events:
        """A person's line: Enter alone does the usual thing, and Ctrl-C stops only this line."""
        scene = self.scene
        line = line.strip() or scene.usual_line
        legal = () if scene.has_resigned else scene.view.legal
        cannot_draw = line.lower() in ("d", "draw") and DRAW not in legal
        cannot_draw &= scene.mode is not Mode.NAMING
        if cannot_draw and REDEAL in legal:
            yield events.RedealOffered(scene.view)
        elif cannot_draw and not scene.detour and scene.status is not Status.PLAYING:
            yield events.GameOver(scene)
        else:
            yield from self.run(line, stops=(KeyboardInterrupt, MemoryError))

    def run(
        self, line: str, *, for_program: bool = False, stops: tuple[type[BaseException], ...] = ()
    ) -> Events:
        """Carry out each move and command, up to the first that is refused."""
        opened = self._session
        first = shown = self.scene
        ending: Event | None = None
        # Text that is pasted in arrives as one line with breaks in it.
        entries = [entry for part in line.splitlines() for entry in split_line(part)]
        try:
            for entry in entries:
                for event in self._carry_out(entry, for_program):
                    yield from self._stores.keep()
                    yield event
                    if isinstance(event, events.Opened):
                        shown = event.scene
                self._settle_detours()
                if self.has_quit:
                    break
        except MoveError as error:
            ending = events.Refused(error, drops_rest=len(entries) > 1)
        except TerraceError as error:
            ending = events.Refused(CommandError(str(error)), drops_rest=len(entries) > 1)
        except stops as error:
            ending = events.Interrupted(out_of_memory=isinstance(error, MemoryError))
        yield from self._stores.keep()
        if not isinstance(self._detour, Naming) and self.scene.differs_from(shown):
            yield events.Changed(self.scene)
        if self._coach and (self._session is not opened or not why_dead(first.view)):
            yield from self._doom()
        if ending:
            yield ending
        if isinstance(self._detour, Naming) and not self.has_quit:
            yield self._detour.standing

    def _settle_detours(self) -> None:
        if self._detour and self._detour.is_over:
            self._detours.pop()
        if not self._detour and is_blank(deal := self._game.deal):
            self._detours.append(Opening(deal.game, deal.start.rules))

    def _scene_at(self, number: int) -> Scene:
        session = self._session
        return Scene(
            view=session.positions[number].view,
            caption=session.deal.caption(number),
            helped=session.helped,
            was_lost=session.was_lost,
            has_resigned=session.has_resigned,
            midgame=session.deal.midgame,
            is_followed=session.deal.unlisted > 0,
            has_referee=self._has_referee,
            has_next=bool(self._dealer.collection),
            last_move=session.moved(number) if number else None,
            detour=self._detour.standing if self._detour else None,
        )

    def _doom(self) -> Events:
        positions, view = self._game.positions, self.scene.view
        is_playing = not self._detour and self._game.status is Status.PLAYING
        if self._coach and is_playing and why_dead(view):
            first = bisect_left(positions, True, key=lambda each: bool(why_dead(each.view)))
            yield events.Doomed(view, len(positions) - first if first else 0)

    def _carry_out(self, entry: str, for_program: bool) -> Events:
        mode = self.scene.mode
        command, argument = read_command(entry, mode, for_program=for_program)
        if command is None and isinstance(self._detour, Naming):
            return self._name(self._detour, entry)
        if command is None:
            return self._move(entry, mode, for_program)
        name = command.name
        if for_program and not command.for_programs:
            raise UnreadableMoveError(f'"{name}" is not available with --format json')
        if mode not in command.modes:
            way_out = "play" if mode is Mode.ANALYSIS else "return"
            raise CommandError(f'"{name}" does not work here; "{way_out}" leads to the game')
        if argument and not command.argument:
            raise UnreadableMoveError(f"{name} takes nothing after it, but got {quoted(argument)}")
        owner = self._detour if hasattr(self._detour, f"do_{name}") else self
        obey: Callable[..., Events] = getattr(owner, f"do_{name}", partial(self._show, name))
        return obey(argument) if command.argument else obey()

    def _move(self, entry: str, mode: Mode, for_program: bool) -> Events:
        before = self._session.position if self._detour else self._game.position_as_seen
        try:
            moves, named = read_move(before, entry)
        except UnreadableMoveError:
            word, names = first_word(entry)[0], [*words_in(mode), "draw", "redeal"]
            if word.isalpha() and word not in names and (guess := did_you_mean(word, names)):
                raise UnreadableMoveError(f"{quoted(word)} is not a command; {guess}") from None
            raise
        if isinstance(self._detour, AnalysisBoard | Retry):
            if not before.is_known and FACE_DOWN in before.turned_by(moves):
                raise CommandError("that turns an unknown card, which only a game can ask for")
            yield from self._detour.make(moves)
        else:
            yield from self._play(moves, named, may_ask=not for_program)

    def _name(self, naming: Naming, entry: str) -> Events:
        naming.take(entry)
        if naming.is_complete:
            self._detours.pop()
            if isinstance(naming, TurnedCards):
                yield from self._play(naming.moves, naming.cards)
            else:
                yield from self._begin(naming.session.deal)

    def _play(self, moves: Sequence[Move], named: Pile = (), *, may_ask: bool = True) -> Events:
        game, before = self._game, self._game.position.view
        game.check_not_resigned()
        if named:
            game.learn(named)
        elif not (seen := game.position_as_seen).is_known and FACE_DOWN in seen.turned_by(moves):
            if not may_ask:
                seen.require_named(moves)
            self._detours.append(TurnedCards(game, moves))
            return
        if self._has_referee:
            referee.check_moves(game, moves)
        self._make(moves)
        yield events.Moved(before, moves[0], game.position.view)
        if self._has_referee and (rest := referee.easy_rest(game.position)):
            yield self._jump("rest", rest)

    def _jump(self, command: str, moves: Sequence[Move]) -> Event:
        self._make(moves)
        made = len(self._game.moves)
        steps = map(self._scene_at, range(made - len(moves) + 1, made + 1))
        return events.Jumped(command, tuple(moves), self.scene.view, tuple(steps))

    def _make(self, moves: Sequence[Move]) -> None:
        if self._stores.keeps_files and len(self._game.moves) + len(moves) > MAX_MOVES:
            raise CommandError(f"a game's file holds at most {MAX_MOVES:,} moves")
        self._game.make(*moves)

    def _show(self, topic: str) -> Events:
        yield events.Shown(topic, self.scene, tuple(self._session.moves))

    def do_undo(self, argument: str) -> Events:
        game, deal = self._game, self._game.deal
        if not (game.moves or game.has_resigned) and (dealt := named_opening(deal)):
            self._detours.append(Opening(deal.game, deal.start.rules, dealt[:-1]))
            return
        count = 0 if game.has_resigned and not argument else read_count("undo", argument)
        yield events.Jumped("undo", game.undo(count), self.scene.view)

    def do_redo(self, argument: str) -> Events:
        yield events.Jumped("redo", self._game.redo(read_count("redo", argument)), self.scene.view)

    def do_restart(self) -> Events:
        moves = self._game.undo(len(self._game.moves))
        yield events.Jumped("restart", moves, self.scene.view)

    def do_auto(self) -> Events:
        scene = self.scene
        # The point of a puzzle is not to be played for the player.
        is_puzzle = scene.is_puzzle and self._puzzles is not False
        may_finish = not is_puzzle or referee.easy_rest(self._game.position) is not None
        yield self._jump("auto", automatic_moves(scene.view, may_finish=may_finish))

    def do_take(self) -> Events:
        from terrace_cli.solver.advice import advise

        self._game.check_not_resigned()
        view = self.scene.view
        yield events.HintTaken(advice := advise(view), view)
        if advice.hint.move:
            yield from self._play([advice.hint.move])

    def do_resign(self) -> Events:
        self._game.resign()
        yield from self._stores.keep()

    def do_stats(self) -> Events:
        try:
            results = read_results()
        except OSError as error:
            raise CommandError(f"cannot read {describe_os_error(error)}") from None
        yield events.Counted(tuple(results.by_game_id.values()))

    def do_quit(self) -> Events:
        self.has_quit = True
        yield from ()

    def do_new(self, argument: str) -> Events:
        game, seed = read_new(argument)
        self._stores.check_room()
        last = self._game.deal
        game, rules = (game, GAMES[game]) if game else (last.game, last.start.rules)
        if self._dealer.collection is not None and not argument:
            yield from self._begin(self._dealer.next_in_collection())
        elif last.unlisted and seed is None:
            self._detours.append(Opening(game, rules))
        else:
            yield from self._begin((yield from self._dealer.deal(game, rules, seed)))

    def _begin(self, deal: Deal) -> Events:
        self._game = Session(Record(deal))
        yield from self._stores.turn_to(self._game)
        yield self._opened()

    def _opened(self) -> Event:
        return events.Opened(self.scene, self._game.deal.notes)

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
        self._detours.append(Retry(self._game, mistakes))

    def do_play(self) -> Events:
        self._game = Session(self._detours.pop().session.record.as_known())
        self._game.helped = True
        self._stores.open(self._game)
        yield events.Branched(len(self._game.moves))
