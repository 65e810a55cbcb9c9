"""Moves, positions and views, in plain text and numbers."""

import operator
import random
from collections.abc import Mapping
from functools import cache
from typing import Any, Generic, Literal, Self, TypeVar

from terrace_cli.game import moves as engine_moves
from terrace_cli.game import opening
from terrace_cli.game import position as engine
from terrace_cli.game.cards import RANKS, Pile, card_names
from terrace_cli.game.moves import PLACE_NAMES, UnreadableMoveError, written_move
from terrace_cli.game.notation.read import Reading, read_move
from terrace_cli.game.rules.games import DEFAULT_GAME, find_rules, game_title
from terrace_cli.game.sampling import with_hidden_cards
from terrace_cli.game.shuffle import MAX_SEED
from terrace_cli.show.board.text import draw_board
from terrace_cli.text import quoted

Status = Literal["playing", "won", "lost"]
Cards = tuple[str, ...]
State = TypeVar("State", engine.Position, engine.View)


class Move(str):
    """A move as text in the full notation, such as "7H w-t3" or "draw"."""

    __slots__ = ()

    @property
    def card(self) -> str | None:
        """The card that is moved, such as "7H"; None for a draw or a redeal."""
        card = self._parts().card
        return card.text if card else None

    @property
    def source(self) -> str:
        """The place that the card leaves: "r", "w", "t1", "t2" and so on, or "stock"."""
        return PLACE_NAMES[self._parts().source]

    @property
    def target(self) -> str:
        """The place that the card goes to, named as `source` is; "f" is a foundation."""
        return PLACE_NAMES[self._parts().target]

    def _parts(self) -> engine_moves.Move:
        if move := written_move(self):
            return move
        raise UnreadableMoveError(f'{quoted(self)} is not written in full, as "7H w-t3" is')


@cache
def public_move(move: engine_moves.Move) -> Move:
    return Move(move)


def moves_meant(state: engine.Playable, move: str) -> Reading:
    """Return the moves that `move` names, without checking their legality. Raises `MoveError`."""
    if not isinstance(move, str):
        raise TypeError(f"a move is a Move or text, not {type(move).__name__}")
    written = written_move(move)
    return Reading([written], ()) if written else read_move(state, move, may_reveal=True)


class _Board(Generic[State]):
    """The base of `Position` and `View`. Two are equal if their rules and cards are."""

    __slots__ = ("__weakref__", "_game", "_seed", "_state")

    def __init__(self, state: State, game: str, seed: int | None = None) -> None:
        self._state: State = state
        self._game = game
        self._seed = seed

    @property
    def legal(self) -> tuple[Move, ...]:
        """Every legal move, in no promised order."""
        return tuple(map(public_move, self._state.legal))

    @property
    def status(self) -> Status:
        """Whether the game goes on, is won or is lost. A lost game may still have legal moves."""
        return self._state.status.value

    @property
    def score(self) -> int:
        """The number of cards on the foundations."""
        return self._state.score

    @property
    def reserve(self) -> Cards:
        """The reserve, with the playable card last."""
        return _cards(self._state.reserve)

    @property
    def tableau(self) -> tuple[Cards, ...]:
        """Every pile from t1 on, with its top card last; a space is empty."""
        return tuple(map(_cards, self._state.tableau))

    @property
    def foundations(self) -> tuple[Cards, ...]:
        """Every foundation, with its top card last. Those not yet started are empty and last."""
        return tuple(map(_cards, self._state.foundations))

    @property
    def waste(self) -> Cards:
        """The waste, with the playable card last."""
        return _cards(self._state.waste)

    @property
    def stock_size(self) -> int:
        """The number of cards in the stock."""
        return len(self._state.stock)

    @property
    def redeals_used(self) -> int:
        """How often the waste has been turned into a new stock."""
        return self._state.redeals_used

    @property
    def base(self) -> str | None:
        """The rank that starts the foundations, such as "T"; None until it is set."""
        rank = self._state.base
        return None if rank is None else RANKS[rank]

    @property
    def game(self) -> str:
        """The game's name, such as "falling-star"."""
        return self._game

    @property
    def rules(self) -> Mapping[str, int | str]:
        """Every rule value in force, under the key that a file uses."""
        return self._state.rules.as_dict()

    def after(self, move: Move | str) -> Self:
        """Return the result of a move in any spelling of the notation. Raises `MoveError`."""
        state = moves_meant(self._state, move).played_on(self._state)
        return type(self)(state, self._game, self._seed)

    def as_dict(self) -> dict[str, Any]:
        """Return the cards and the legal moves, as the commands give them in JSON."""
        return self._state.as_dict()

    def view(self) -> "View":
        """Return what a player sees."""
        return View(self._state.view, self._game)

    def __eq__(self, other: object) -> bool:
        return self._state == other._state if isinstance(other, _Board) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._state)

    def __str__(self) -> str:
        return draw_board(self._state.view)

    def _repr_svg_(self) -> str:
        """Return the picture that a notebook shows."""
        from terrace_cli.show.board.picture import picture

        return picture(self._state.view, game_title(self._game, self._state.rules))

    def __repr__(self) -> str:
        return f"<{type(self).__name__}: {self.status}, score {self.score}>"


class Position(_Board[engine.Position]):
    """Where every card lies. It never changes; `deal`, `load` and `after` make new ones."""

    __slots__ = ()

    @property
    def stock(self) -> Cards:
        """The stock, with the next card first. A card that its file leaves unknown reads "??"."""
        return _cards(self._state.stock)


class View(_Board[engine.View]):
    """A position as its player sees it. It holds neither the stock's order nor the seed.

    A hidden card that `after` turns stays face down: it reads "??", and cannot be played.
    """

    __slots__ = ()

    @property
    def stock(self) -> Cards | None:
        """The stock, with the next card first; None until a redeal has shown the order."""
        return _cards(self._state.stock) if self._state.stock_seen else None

    @property
    def unseen(self) -> Cards:
        """The hidden cards, by suit and then by rank, with each copy of a card listed."""
        return _cards(self._state.unseen)

    def sample(self, rng: random.Random | None = None) -> Position:
        """Return a position that looks like this view, with the hidden cards shuffled.

        Every order is equally likely. Without `rng`, the `random` module shuffles.
        """
        cards = list(self._state.unseen)
        (rng or random).shuffle(cards)
        return Position(with_hidden_cards(self._state, cards), self._game)


def _cards(pile: Pile) -> Cards:
    return tuple(card_names(pile))


def deal(
    seed: int, game: str = DEFAULT_GAME, rules: Mapping[str, object] | None = None
) -> Position:
    """Return the opening position. `rules` changes the game's values, as in a file.

    Raises `ValueError` for a bad seed, game or rule.
    """
    number = operator.index(seed)
    if not 0 <= number <= MAX_SEED:
        raise ValueError(f"a seed is a whole number from 0 to {MAX_SEED}")
    name, own_rules = find_rules(game)
    return Position(opening.deal(own_rules.changed(rules or {}), number), name, number)
