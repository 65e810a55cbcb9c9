"""The game itself: its moves, and the commands that change it."""

from collections.abc import Generator, Sequence
from functools import partial

from terrace_cli.coach.reasons.reason import HintDegrees
from terrace_cli.files.limits import MAX_MOVES
from terrace_cli.game.annotations import AnnotatedMove, Mark
from terrace_cli.game.annotations.edits import with_typed_note
from terrace_cli.game.cards import Pile
from terrace_cli.game.ending import Status
from terrace_cli.game.finish import automatic_moves
from terrace_cli.game.moves import Move, UnnamedCardError
from terrace_cli.game.notation.parse import mark_of
from terrace_cli.game.notation.read import read_move
from terrace_cli.game.position import Step
from terrace_cli.game.record import Deal, Record
from terrace_cli.game.rules.games import GAMES
from terrace_cli.game.unknown_stock import require_named
from terrace_cli.picks.kinds import FOLLOWED
from terrace_cli.play import events, puzzles, solver_commands
from terrace_cli.play.arguments import CommandError, read_count, read_new, require_note
from terrace_cli.play.events import Event, Events
from terrace_cli.play.mode import Mode
from terrace_cli.play.modes.naming import (
    OpeningMode,
    TurnedCardsMode,
    blank_deal,
    correct_card,
    is_blank,
    named_opening,
)
from terrace_cli.play.scene import Finished, Playing, Scene
from terrace_cli.play.session import Session


class GameMode(Mode):
    @property
    def state(self) -> Playing | Finished:
        status = self.session.status
        if status is Status.PLAYING:
            return Playing()
        return Finished(has_next=status is Status.WON and bool(self.context.dealer.folder))

    @property
    def default_line(self) -> str:
        state = self.state
        if isinstance(state, Finished):
            return "new" if state.has_next else "draw"
        return "take" if self.session.kind.is_followed else "draw"

    @property
    def _can_ask(self) -> bool:
        return not self.context.player.reads_json

    def open(self) -> Events:
        if is_blank(self.session.deal):
            self._ask_for_opening(self.session.deal)
        else:
            yield from self._begin(self.session)

    def enter(self, entry: str) -> Events:
        return self._play(*read_move(self.session.position_as_seen, entry), mark=mark_of(entry))

    def gradual_hint(self) -> Generator[Event, None, tuple[Move, HintDegrees] | None]:
        # Scripts and programs rely on a hint that names the move.
        if self.session.kind.is_puzzle and self.context.player.is_coached:
            return solver_commands.gradual_hint(self.session)
        return super().gradual_hint()

    def undo(self, argument: str) -> Events:
        game = self.session
        is_untouched = not (game.moves or game.has_resigned)
        if self._can_ask and is_untouched and named_opening(game.deal):
            self.context.modes.append(OpeningMode(self.context, game.deal, self._correct_opening))
            return
        count = 0 if game.has_resigned and not argument else read_count("undo", argument)
        yield events.MovesUndone(game.undo(count))

    def redo(self, argument: str) -> Events:
        yield events.MovesRedone(self.session.redo(read_count("redo", argument)))

    def restart(self) -> Events:
        yield events.GameRestarted(self.session.undo(len(self.session.moves)))

    def auto(self) -> Events:
        position = self.session.position
        may_finish = not self.session.kind.has_point or puzzles.easy_rest(position) is not None
        moves = tuple(automatic_moves(position.view, may_finish=may_finish))
        yield events.AutoPlayed(moves, self._make_with_scenes(moves))

    def take(self, argument: str) -> Events:
        """Make hinted moves, as far as the end of the game or a card that has to be named."""
        self.session.check_not_resigned()
        for _ in range(read_count("take", argument)):
            if move := (yield from solver_commands.hint_to_take(self)):
                yield from self._play([move])
            if self.session.status is not Status.PLAYING or self.context.mode is not self:
                return

    def resign(self) -> Events:
        self.session.resign()
        yield from ()

    def new(self, argument: str) -> Events:
        game, seed = read_new(argument)
        self.context.stores.check_room()
        yield from self.context.stores.confirm_leaving(self.session)
        last, dealer = self.session, self.context.dealer
        game, rules = (game, GAMES[game]) if game else (last.deal.game, last.position.rules)
        if dealer.folder is not None and not argument:
            yield from self._begin(dealer.next_in_folder(self.context.player))
        elif self._can_ask and last.kind.is_followed and seed is None:
            self._ask_for_opening(blank_deal(game, rules))
        else:
            yield from self._begin((yield from dealer.deal(game, rules, seed, last.kind)))

    def correct(self, argument: str) -> Events:
        yield correct_card(self.session, argument)

    def note(self, argument: str) -> Events:
        game = self.session
        require_note(argument, len(game.moves))
        game.annotate(with_typed_note(game.last_annotation, argument))
        move = AnnotatedMove(game.moves[-1], game.last_annotation)
        yield events.MoveAnnotated(len(game.moves), move, needs_saving=False)

    def _begin(self, game: Session) -> Events:
        self.context.game = game
        yield from self.context.stores.open(game)
        yield events.GameOpened(self.scene, game.deal.notes)

    def _play(self, moves: Sequence[Move], named: Pile = (), mark: Mark | None = None) -> Events:
        game, before = self.session, self.session.position_as_seen
        game.check_not_resigned()
        if named:
            game.name_stock_cards(named)
        elif self._asks_for_cards(moves, mark):
            return
        if game.kind.is_puzzle:
            puzzles.check_moves(game, moves)
        self._check_length(moves)
        game.make(*moves)
        if mark:
            game.annotate(game.last_annotation._replace(mark=mark))
        yield events.MoveMade(Step(before.view, moves[0], game.position.view))
        if game.kind.is_puzzle and (rest := puzzles.easy_rest(game.position)):
            yield events.PuzzleSolved(tuple(rest), self._make_with_scenes(rest))

    def _check_length(self, moves: Sequence[Move]) -> None:
        if self.context.stores.keeps_files and len(self.session.moves) + len(moves) > MAX_MOVES:
            raise CommandError(f"a game's file holds at most {MAX_MOVES:,} moves")

    def _make_with_scenes(self, moves: Sequence[Move]) -> tuple[Scene, ...]:
        self._check_length(moves)
        self.session.make_for_player(moves)
        return tuple(self.scene_after(each, Playing()) for each in self.session.made_for_player)

    def _asks_for_cards(self, moves: Sequence[Move], mark: Mark | None) -> bool:
        """Start asking for the unknown cards that `moves` turn; return whether there are any."""
        try:
            require_named(self.session.position_as_seen, moves)
        except UnnamedCardError:
            if not self._can_ask:
                raise
            asking = TurnedCardsMode(self.context, moves, partial(self._play, moves, mark=mark))
            self.context.modes.append(asking)
            return True
        return False

    def _ask_for_opening(self, blank: Deal) -> None:
        self.context.modes.append(OpeningMode(self.context, blank, self._begin_followed))

    def _begin_followed(self, deal: Deal) -> Events:
        yield from self._begin(Session(Record(deal), FOLLOWED))
        self.session.changes += 1  # what was typed cannot be dealt again, so it is saved at once

    def _correct_opening(self, deal: Deal) -> Events:
        self.session.correct_opening(deal.start)
        yield from ()
