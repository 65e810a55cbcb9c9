"""The ways to type a legal move: those that Tab completes, and the shortest."""

import re
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from terrace_cli.game.cards import Card, Pile, in_words, spellings
from terrace_cli.game.games import GAMES, game_title
from terrace_cli.game.moves import DRAW, FOUNDATION, RESERVE, WASTE, Move, MoveError
from terrace_cli.game.notation.read import read_moves
from terrace_cli.game.position import View
from terrace_cli.play.commands import Mode, commands_in
from terrace_cli.play.events import Asking, Scene
from terrace_cli.show.narration import move_note
from terrace_cli.text import plain

_SEPARATORS = re.compile(r"(?:[\s>-]|\bto\b)+")
# The rarer spellings would crowd the offers for "1", "d" and "h".
_USUAL_CARD = re.compile(r"10|[2-9atjqk]|\W(10|[2-9atjqk])")
_PLACE_SPELLINGS = {
    RESERVE: ("r", "reserve", "terrace"),
    WASTE: ("w", "waste"),
    FOUNDATION: ("f", "foundation"),
}


class Offer(NamedTuple):
    text: str
    note: str


_OPTIONS = (
    Offer("hint --all", "list every move, with the chance after it"),
    Offer("hint --peek", "suggest the solver's move, from every card"),
    Offer("hint --all --peek", "list every move, with the solver's verdict"),
    Offer("mistake back", "go to the mistake before"),
    *(Offer(f"new {game}", f"deal a game of {game_title(game)}") for game in GAMES),
)


def line_offers(scene: Scene, typed: str) -> list[Offer]:
    """What Tab offers for one entry of a line: legal moves or cards first, then commands."""
    commands = [Offer(command.name, command.summary) for command in commands_in(scene.mode)]
    if any(typed.lower().startswith(f"{name} ") for name, _ in commands):
        commands = list(_OPTIONS)
    begun = [offer for offer in commands if offer.text.startswith(typed.lower())]
    if isinstance(scene.detour, Asking):
        return _card_offers(scene.detour.left, typed) + begun
    return move_offers(scene.view, typed) + begun


def _card_offers(cards: Pile, typed: str) -> list[Offer]:
    before, space, start = typed.rpartition(" ")
    return [
        Offer(f"{before}{space}{card}", in_words(card))
        for card in sorted(cards, key=lambda card: card.rank)
        if any(each.startswith(start.lower()) for each in _card_spellings(card))
    ]


def move_offers(view: View, typed: str) -> list[Offer]:
    """Foundation moves come first, as they are the likeliest to be wanted."""
    start = _SEPARATORS.sub(" ", plain(typed).lower() + " " * typed.endswith(" "))
    moves = sorted(view.legal, key=lambda move: move.target != FOUNDATION)
    return [
        Offer(str(move), move_note(view, move))
        for move in moves
        if any(_begins(start, form) for form in _forms(view, move))
    ]


def fewest_keys(view: View, move: Move, mode: Mode = Mode.GAME) -> str:
    """A short way to type a legal move."""
    if move.card is None:
        return "d" if move == DRAW else str(move)
    source, target = (_place_spellings(place)[0] for place in (move.source, move.target))
    with suppress(MoveError):
        if read_moves(view, source) == [move]:
            return f"t{source}" if mode is Mode.ANALYSIS and source.isdigit() else source
    return f"{source} {target}" if (source + target).isdigit() else source + target


def _forms(view: View, move: Move) -> list[list[Sequence[str]]]:
    """The ways to write a move, each as the choices for one part after another."""
    if move.card is None:
        return [[(str(move),)]]
    card, source = _card_spellings(move.card), _place_spellings(move.source)
    target = [*_place_spellings(move.target), *_card_spellings(_card_under(view, move))]
    return [[card, source, target], [card, target], [source, target]]


def _card_under(view: View, move: Move) -> Card | None:
    if move.target != FOUNDATION:
        return view.top(move.target)
    assert move.card is not None
    index = view.foundation_for(move.card)
    pile = () if index is None else view.foundations[index]
    return pile[-1] if pile else None


def _card_spellings(card: Card | None) -> list[str]:
    return [each for each in spellings(card) if _USUAL_CARD.match(each)] if card else []


def _place_spellings(place: int) -> Sequence[str]:
    number = place + 1
    return _PLACE_SPELLINGS.get(place) or (f"{number}", f"t{number}", f"tableau {number}")


def _begins(typed: str, parts: Sequence[Sequence[str]]) -> bool:
    """Whether `typed` is the start of one choice from each part in turn."""
    typed = typed.lstrip()
    if not typed or not parts:
        return not typed
    for word in parts[0]:
        rest = typed.removeprefix(word)
        splits_a_number = word[-1].isdigit() and rest[:1].isdigit()
        if word.startswith(typed) or (
            rest != typed and not splits_a_number and _begins(rest, parts[1:])
        ):
            return True
    return False
