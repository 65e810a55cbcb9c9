"""The game on the table, and the commands that change it. The command NAME is `do_NAME`."""

from collections.abc import Sequence

from terrace_cli.files.limits import MAX_MOVES
from terrace_cli.game.cards import FACE_DOWN, Pile
from terrace_cli.game.games import GAMES
from terrace_cli.game.moves import Move
from terrace_cli.game.notation.read import read_move
from terrace_cli.game.record import Deal, Record
from terrace_cli.game.unknown_stock import require_named, why_unknown
from terrace_cli.play import consult, events, referee
from terrace_cli.play.auto import automatic_moves
from terrace_cli.play.commands import CommandError, read_count, read_new
from terrace_cli.play.dealer import Dealer
from terrace_cli.play.events import Event, Events, Scene, Standing
from terrace_cli.play.following import (
    Naming,
    Opening,
    TurnedCards,
    blank_deal,
    is_blank,
    named_opening,
)
from terrace_cli.play.session import Session
from terrace_cli.play.storage.stores import Stores


class Table:
    def __init__(
        self, record: Record, stores: Stores, dealer: Dealer, puzzles: bool | None, may_ask: bool
    ) -> None:
        self.game = Session(record)
        self._stores, self._dealer = stores, dealer
        self._puzzles, self._may_ask = puzzles, may_ask
        self._naming: Naming | None = None

    @property
    def naming(self) -> Naming | None:
        """The cards that are being asked for, if any are."""
        if self._naming is None or self._naming.is_over:
            self._naming = Opening(self.game.deal) if is_blank(self.game.deal) else None
        return self._naming

    @property
    def _has_referee(self) -> bool:
        deal = self.game.deal
        is_asked = "loses" in dict(deal.claims) if self._puzzles is None else self._puzzles
        return is_asked and not deal.unknown_count

    def scene(self, session: Session, detour: Standing | None, number: int) -> Scene:
        return Scene(
            view=session.positions[number].view,
            caption=session.deal.caption(number),
            helped=session.helped,
            was_lost=session.was_lost,
            has_resigned=session.has_resigned,
            midgame=session.deal.midgame,
            is_followed=session.deal.unknown_count > 0,
            has_referee=self._has_referee,
            has_next=bool(self._dealer.collection),
            last_move=session.moved(number) if number else None,
            detour=detour,
        )

    @property
    def own_scene(self) -> Scene:
        return self.scene(self.game, None, len(self.game.moves))

    def enter(self, entry: str) -> Events:
        """A move, or the cards that are asked for."""
        naming = self.naming
        if naming is None:
            yield from self._play(*read_move(self.game.position_as_seen, entry))
            return
        naming.take(entry)
        if naming.is_over and isinstance(naming, TurnedCards):
            yield from self._play(naming.moves, naming.cards)
        elif naming.is_over and isinstance(naming, Opening) and naming.earlier:
            self.game.lay_out(naming.cards)
        elif naming.is_over:
            yield from self._begin(naming.session.deal)
            self.game.changes += 1  # what was typed cannot be dealt again, so it is saved at once

    def _play(self, moves: Sequence[Move], named: Pile = ()) -> Events:
        game, before = self.game, self.game.position_as_seen
        game.check_not_resigned()
        if named:
            game.learn(named)
        elif why_unknown(before) and FACE_DOWN in before.turned_by(moves):
            if not self._may_ask:
                require_named(before, moves)
            self._naming = TurnedCards(game, moves)
            return
        if self._has_referee:
            referee.check_moves(game, moves)
        self._make(moves)
        yield events.Moved(before.view, moves[0], game.position.view)
        if self._has_referee and (rest := referee.easy_rest(game.position)):
            yield self._jump("rest", rest)

    def _jump(self, command: str, moves: Sequence[Move]) -> Event:
        first = len(self.game.moves) + 1
        self._make(moves)
        steps = (self.scene(self.game, None, first + step) for step in range(len(moves)))
        return events.Jumped(command, tuple(moves), self.game.position.view, tuple(steps))

    def _make(self, moves: Sequence[Move]) -> None:
        if self._stores.keeps_files and len(self.game.moves) + len(moves) > MAX_MOVES:
            raise CommandError(f"a game's file holds at most {MAX_MOVES:,} moves")
        self.game.make(*moves)

    def _begin(self, deal: Deal) -> Events:
        self.game = Session(Record(deal))
        yield from self._stores.turn_to(self.game)
        yield events.Opened(self.own_scene, deal.notes)

    def do_undo(self, argument: str) -> Events:
        game = self.game
        is_untouched = not (game.moves or game.has_resigned)
        if self._may_ask and is_untouched and named_opening(game.deal):
            self._naming = Opening(game.deal)
            return
        count = 0 if game.has_resigned and not argument else read_count("undo", argument)
        yield events.Jumped("undo", game.undo(count), game.position.view)

    def do_redo(self, argument: str) -> Events:
        moves = self.game.redo(read_count("redo", argument))
        yield events.Jumped("redo", moves, self.game.position.view)

    def do_restart(self) -> Events:
        moves = self.game.undo(len(self.game.moves))
        yield events.Jumped("restart", moves, self.game.position.view)

    def do_auto(self) -> Events:
        # The point of a puzzle is not to be played for the player.
        is_puzzle = self.own_scene.is_puzzle and self._puzzles is not False
        may_finish = not is_puzzle or referee.easy_rest(self.game.position) is not None
        yield self._jump("auto", automatic_moves(self.game.position.view, may_finish=may_finish))

    def do_take(self) -> Events:
        self.game.check_not_resigned()
        if move := (yield from consult.take_hint(self.game, self.own_scene)):
            yield from self._play([move])

    def do_resign(self) -> Events:
        self.game.resign()
        yield from self._stores.keep()

    def do_new(self, argument: str) -> Events:
        game, seed = read_new(argument)
        self._stores.check_room()
        last = self.game.deal
        game, rules = (game, GAMES[game]) if game else (last.game, last.start.rules)
        if self._dealer.collection is not None and not argument:
            yield from self._begin(self._dealer.next_in_collection())
        elif self._may_ask and last.unknown_count and seed is None:
            self._naming = Opening(blank_deal(game, rules))
        else:
            yield from self._begin((yield from self._dealer.deal(game, rules, seed)))
