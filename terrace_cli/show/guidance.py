"""What a newcomer must be told to play from the screen alone, made from the rule values."""

from collections.abc import Sequence

from terrace_cli.game.cards import Card, Pile
from terrace_cli.game.ending import Status
from terrace_cli.game.moves import DRAW, FOUNDATION, PLACE_WORDS, REDEAL, RESERVE, WASTE, Move
from terrace_cli.game.position import View
from terrace_cli.game.rules import Rules

HOW_TO_TYPE = (
    "Type a pile to play its top card: 3, w (waste) or r (reserve). Add where to if need be: "
    'w3, 3 5, 3f. Enter draws, Tab lists the moves, "help" has more.'
)

HOW_TO_CLICK = "Click a card to play it and the stock to draw, or type as at the prompt."

HOW_TO_STEP = (
    "Enter or Right goes on, b or Left goes back, and a number goes to that move. Down and Up go "
    'from mistake to mistake. Type a move, such as t3 or w3, to see its cost. "help" has more.'
)

HOW_TO_NAME = (
    'Name each card with two keys, such as 7h or tc, or several on a line. "undo" takes one back.'
)

HOW_TO_FOLLOW = (
    "Enter takes the hint: make that move with your cards too. Or type the move that you made, "
    "such as d or w3. You are asked for each card that it turns."
)

HOW_TO_SOLVE = (
    "Find the way to win. A move that loses is taken back, which counts as help, and the puzzle is "
    "solved once the rest is easy."
)

NOTATION = (
    ("3  w  r", "the top card of t3, the waste or the reserve: home, or else its only move"),
    ("w3  3 5  3f", "waste to t3; t3 to t5; t3 to a foundation"),
    ("7h  7h 8s", "the 7♥; the 7♥ onto the 8♠"),
    ("Enter, d", "draw from the stock"),
    ("redeal", "turn the waste over, where the game allows it"),
    ("r, w3, d", "several moves on a line"),
)
NOTATION_OF_CARDS = (("7h  10c  qs 5d", "name the 7♥; the T♣; the Q♠ and then the 5♦"),)
NOTATION_IN_ANALYSIS = (
    ("t3  w  r  d", "try the top card of t3, the waste or the reserve, or a draw"),
    *NOTATION[1:3],
)


def goal(rules: Rules) -> str:
    """The rules that the first moves need; `show.rules` tells them all."""
    sentences = [
        f"Build every foundation up from the base rank {rules.foundations.manner}; A follows K.",
        f"The tableau builds down {rules.tableau.manner}, one card at a time.",
    ]
    if rules.reserve and rules.reserve_only_to_foundations:
        sentences.append(
            "Reserve cards go only to the foundations, so keep a place there for each."
        )
    return " ".join(sentences)


def ways_on(status: Status) -> str:
    """From a game that has ended."""
    study = '"review" shows your mistakes, and "retry" sets them again.'
    if status is Status.WON:
        return f'"new" deals again, "quit" leaves. {study}'
    return f'"undo" or "restart" goes back, "new" deals again. {study}'


def next_step(view: View) -> str | None:
    """What the rules ask of the player here. Choosing among moves is left to the hint."""
    if view.awaits_offer:
        return _offer(view)
    if view.on_strict_pass and view.stock and view.waste:
        return f"Last pass: no draw until {view.waste[-1].face} is played."
    if REDEAL in view.legal:
        return 'The stock is empty, and a "redeal" is left.'
    if view.base is None:
        return "Your first card home sets the base: its pile, then f."
    return None if DRAW in view.legal else "Nothing is left to draw; Tab lists the moves."


def toolbar(view: View, step: str | None) -> str:
    """The state of the game, and what to do next."""
    state = f"stock {len(view.stock)}"
    if view.rules.redeals:
        state += f", pass {view.redeals_used + 1}/{view.rules.redeals + 1}"
    return f" {state} | {step or 'Enter draws, Tab lists the moves, u undoes, h hints.'}"


def where_to(choices: Sequence[Move]) -> str:
    """What a second click does, once a card with these moves is picked up."""
    card, _, target = choices[0]
    assert card is not None
    again = "sends it home" if target == FOUNDATION else "puts it down"
    return f"Click where {card.face} goes. Another click on it {again}."


def redeal_offer(view: View) -> str:
    """What to know before a redeal."""
    offer = 'The stock is empty, but you may "redeal".'
    if view.after(REDEAL).on_strict_pass:
        return f"{offer} After that, each card must be played before the next is drawn."
    return offer


def _offer(view: View) -> str:
    last = view.rules.offered
    if last == 1:
        return "Set the base: type 1."
    return f"Pick the base, 1 to {last}: one that lets the reserve out."


def doom(cause: str, undo: int) -> str:
    """A game that is seen to be dead; `undo` moves ago it was not, unless that is 0."""
    if not undo:
        return f'This deal cannot be won: {cause}. "new" deals again.'
    if undo == 1:
        return f'That move loses the game: {cause}. "undo" takes it back.'
    return f'The game cannot be won now: {cause}. "undo {undo}" takes back the move that lost it.'


def question(places: Sequence[int], named: Pile, earlier: Card | None) -> str:
    """Asks for the card that follows those `named`."""
    number, place = len(named), places[len(named)]
    nth, count = places[:number].count(place) + 1, places.count(place)
    if place == RESERVE:
        what = f"Reserve card {nth} of {count}, the playable one last"
    elif place == WASTE:
        what = f"Drawn card {nth} of {count}" if count > 1 else "The card that is drawn"
    else:
        what = "The base card" if place == FOUNDATION else f"The card on {PLACE_WORDS[place]}"
    return f"{what}?" + (f" Enter says {earlier.face} again." if earlier else "")
