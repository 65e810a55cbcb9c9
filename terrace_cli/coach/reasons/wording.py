"""Phrases that several kinds of reason share."""

from terrace_cli.game.cards import CARD_FACE, Card, Pile, read_card
from terrace_cli.game.moves import PLACE_WORDS, RESERVE, Move, is_tableau
from terrace_cli.text import listed


def named_cards(text: str) -> Pile:
    """Return the cards that `text` names, each once, in the order of their first mention."""
    return tuple(filter(None, map(read_card, dict.fromkeys(CARD_FACE.findall(text)))))


def located(card: Card, place: int) -> str:
    """Return a card with its place, such as "9♥ on t3" or "the reserve's 9♥"."""
    if place == RESERVE:
        return f"the reserve's {card.face}"
    return f"{card.face} {'on' if is_tableau(place) else 'in'} {PLACE_WORDS[place]}"


def faces(cards: Pile, conjunction: str = "and") -> str:
    """Return a list of cards in words, such as "9♥, 9♦ and T♣"."""
    return listed((card.face for card in cards), conjunction)


def subject(move: Move) -> str:
    """Return a move as the subject of a sentence: "9H t3-f", "a draw" or "a redeal"."""
    return str(move) if move.card else f"a {move}"


def capitalized(phrase: str) -> str:
    """Return `phrase` with a capital first letter. Unlike `str.capitalize`, it keeps the rest."""
    return phrase[:1].upper() + phrase[1:]
