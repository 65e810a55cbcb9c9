"""What Tab offers: the legal moves in any spelling, the cards to name, and the commands."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from terrace_cli.game.cards import Card, Pile, in_words, spellings
from terrace_cli.game.moves import FOUNDATION, RESERVE, WASTE, Move
from terrace_cli.game.position import View
from terrace_cli.play.commands import listed_commands
from terrace_cli.play.scene import InLesson, Naming, Scene
from terrace_cli.show.board.narration import move_note
from terrace_cli.text import cleaned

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


def line_offers(scene: Scene, typed: str) -> list[Offer]:
    """Return what Tab offers for one entry of a line: legal moves or cards first, then commands."""
    commands = listed_commands(scene)
    offers = [Offer(command.name, command.summary) for command in commands]
    for command in commands:
        if typed.lower().startswith(f"{command.name} "):
            examples = command.examples.items()
            offers = [Offer(f"{command.name} {text}", note) for text, note in examples]
    if isinstance(scene.mode, InLesson) and typed.lower().startswith("lesson "):
        offers = [Offer(f"lesson {name}", title) for name, title in scene.mode.lessons]
    begun = [offer for offer in offers if offer.text.startswith(typed.lower())]
    if isinstance(scene.mode, Naming):
        return _card_offers(scene.mode.possible, typed) + begun
    return move_offers(scene.view, typed) + begun


def _card_offers(cards: Pile, typed: str) -> list[Offer]:
    before, space, start = typed.rpartition(" ")
    return [
        Offer(f"{before}{space}{card}", in_words(card))
        for card in sorted(cards, key=lambda card: card.rank)
        if any(each.startswith(start.lower()) for each in _card_spellings(card))
    ]


def move_offers(view: View, typed: str) -> list[Offer]:
    """Return the legal moves that begin as `typed` does, with foundation moves first."""
    start = _SEPARATORS.sub(" ", cleaned(typed).lower() + " " * typed.endswith(" "))
    moves = sorted(view.legal, key=lambda move: move.target != FOUNDATION)
    return [
        Offer(str(move), move_note(view, move))
        for move in moves
        if any(_begins(start, form) for form in _forms(view, move))
    ]


def _forms(view: View, move: Move) -> list[list[Sequence[str]]]:
    """Return the ways to write a move, each as a list of parts with their spellings."""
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
    """Return whether `typed` is the start of a move that takes one spelling from each part."""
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
