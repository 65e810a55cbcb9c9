"""The grammar of the move notation. It parses a move without looking at a position."""

import re
from functools import lru_cache
from typing import NamedTuple

from terrace_cli.game.annotations import Mark
from terrace_cli.game.cards import (
    CARD_IN_WORDS,
    HOW_TO_WRITE_A_CARD,
    OUTLINED_SUIT_SYMBOLS,
    SUIT_SYMBOLS,
    Card,
    Pile,
    foreign_rank_advice,
    read_card,
)
from terrace_cli.game.moves import FOUNDATION, RESERVE, STOCK, WASTE, UnreadableMoveError
from terrace_cli.text import cleaned, did_you_mean, quoted


class TypedTurn(NamedTuple):
    """A draw, several draws, or a redeal."""

    redeal: bool = False
    times: int = 1
    top: Card | None = None
    """The card that must be on top of the waste afterwards."""
    shows: Pile = ()
    """Every card that leaves the stock, if they are named."""


class Named(NamedTuple):
    """A pile as it was written, such as t3, f2 or w. The game may have no such pile."""

    place: int | None
    """None for the tableau."""
    number: int | None = None


class TypedTransfer(NamedTuple):
    """A card's move, `[CARD] [FROM] [TO]`. `piles` holds whichever of FROM and TO were given."""

    card: Card | None
    piles: tuple[Named, ...]
    onto: Card | None
    """The card on top of the target, given in place of TO."""
    shows: Pile = ()


_SYMBOLS = SUIT_SYMBOLS + OUTLINED_SUIT_SYMBOLS
_RANK = "(?:10|[2-9atjqk])"
# Adjacent digits are one number, so neither a card nor a pile may end within them.
_CARD = f"(?:{_RANK}[cdhs{_SYMBOLS}]|[{_SYMBOLS}]{_RANK}(?!(?<=[0-9])[0-9]))"
_NUMBER = "[0-9]{1,6}(?![0-9])"
_PILE = (
    "(?:reserve|terrace|waste|stock|r|w"
    f"|(?:foundations? ?|f){_NUMBER}|foundations?|f|(?:tableau ?|t)?{_NUMBER})"
)
_GAP = "(?: ?(?:-{0,2}>|-{1,2}) ?| (?:on)?to | on | )?"
# Left for `re` to compile on first use, as most commands read no moves.
_TRANSFER = (
    f"(?=[^-> ])(?P<card>{_CARD})?(?:{_GAP}(?P<first>{_PILE}))?"
    f"(?:{_GAP}(?:(?P<onto>{_CARD})|(?P<second>{_PILE})))?"
)
_DRAW = f"(?:draw|d)(?: ?[x\u00d7] ?(?P<times>{_NUMBER}))?(?P<cards>(?: ?{_CARD})*)"

_PLACES = {
    **dict.fromkeys(("r", "reserve", "terrace"), RESERVE),
    **dict.fromkeys(("w", "waste"), WASTE),
    **dict.fromkeys(("f", "foundation", "foundations"), FOUNDATION),
    "stock": STOCK,
}
_WORDS = ("draw", "redeal", "reserve", "waste", "tableau", "foundation", "shows")
# A bullet or a number before a move, or a mark after it.
_DECORATION = re.compile(r"^(?:- )?(?:move [0-9]+:|[0-9]+[.)](?![0-9]))?|(?<![!? ])[!? ]+$")
_WHOLE_CARD = re.compile(
    rf"(?<![\w{_SYMBOLS}])\[?(?:{CARD_IN_WORDS}|[\w{_SYMBOLS}]{{2,3}})\*?\]?\*?(?![\w{_SYMBOLS}])"
)


# A file of many games says the same few thousand things over and over.
@lru_cache(maxsize=8192)
def parse(text: str) -> TypedTurn | TypedTransfer:
    """Return what `text` says of a move. Raises `UnreadableMoveError`."""
    words, *shown = re.split(r"[!? ]* shows\b:?", _cleaned_move(text), maxsplit=1)
    said = _parse_move(words, text)
    if shown and isinstance(said, TypedTurn) and (said.top or said.shows):
        raise UnreadableMoveError('name the cards once: "draw 7H" is short for "draw shows 7H"')
    return said._replace(shows=_shown_cards(*shown)) if shown else said


def mark_of(text: str) -> Mark | None:
    """Return the mark in the text of a move. Of a longer run, as in "!!!", the first two count."""
    signs = re.findall("[!?]", cleaned(text))
    return Mark("".join(signs[:2])) if signs else None


def _shown_cards(text: str) -> Pile:
    if not text:
        raise UnreadableMoveError('"shows" needs the cards that the move turns, as in "shows 7H"')
    return parse_cards(text)


def parse_cards(text: str) -> Pile:
    """Return the cards that `text` lists. Raises `UnreadableMoveError`."""
    return tuple(map(_card, _cleaned_move(text).upper().split()))


def _card(word: str) -> Card:
    if card := read_card(word):
        return card
    advice = foreign_rank_advice(word) or HOW_TO_WRITE_A_CARD
    raise UnreadableMoveError(f"{quoted(word)} is not a card; {advice}")


def _parse_move(words: str, text: str) -> TypedTurn | TypedTransfer:
    if words == "redeal":
        return TypedTurn(redeal=True)
    if (match := re.fullmatch(_DRAW, words)) and (times := int(match["times"] or 1)):
        cards = tuple(map(_card, re.findall(_CARD, match["cards"])))
        return (
            TypedTurn(times=times, top=cards[0])
            if len(cards) == 1
            else TypedTurn(times=times, shows=cards)
        )
    if match := re.fullmatch(_TRANSFER, words):
        piles = tuple(_named(pile) for pile in match.group("first", "second") if pile)
        return TypedTransfer(read_card(match["card"] or ""), piles, read_card(match["onto"] or ""))
    raise UnreadableMoveError(f"cannot read {quoted(text.strip())} as a move; {_advice(words)}")


def _cleaned_move(text: str) -> str:
    """Return a typed or pasted move in the few spellings that the grammar knows."""
    words = cleaned(_DECORATION.sub("", " ".join(cleaned(text).lower().split())))
    return _WHOLE_CARD.sub(lambda word: str(read_card(word[0]) or word[0]).lower(), words)


def _named(pile: str) -> Named:
    word = pile.rstrip("0123456789")
    digits = pile[len(word) :]
    return Named(_PLACES.get(word.strip()), int(digits) if digits else None)


def _advice(words: str) -> str:
    if foreign := next(filter(None, map(foreign_rank_advice, re.split("[ >-]", words))), None):
        return foreign
    if re.search(r"\bshow(n|ing|ed)?\b", words):
        return 'did you mean "shows"?'
    if re.match(r"(draw|d)\b", words):
        return 'write "draw", "draw x3" for three draws, or "draw 7H" to check the card'
    typos = (word for word in re.findall("[a-z]{3,}", words)[:3] if word not in _WORDS)
    suggestion = next(filter(None, (did_you_mean(word, _WORDS) for word in typos)), None)
    return suggestion or 'moves look like "7H w-t3", "w 3", "7h" and "draw"'
