"""What a person is told without asking: how to begin, and what to do next.

This module never suggests a move and never searches, so it is quick and cannot contradict a hint.
"""

from collections.abc import Sequence
from typing import assert_never

from terrace_cli.game.ending import Status
from terrace_cli.game.finish import obvious_finish
from terrace_cli.game.moves import DRAW, FOUNDATION, PLACE_WORDS, REDEAL, RESERVE, WASTE, Move
from terrace_cli.game.position import View
from terrace_cli.play.scene import (
    Analysing,
    Drilled,
    Drilling,
    Finished,
    InLesson,
    InSlideshow,
    Learning,
    Naming,
    Playing,
    Refuting,
    Retrying,
    Scene,
    Solved,
    Stepping,
    Watching,
)
from terrace_cli.show.board.narration import move_words
from terrace_cli.show.play import drills, guided, lessons
from terrace_cli.solver.unwinnable import why_unwinnable
from terrace_cli.storage.results import Help
from terrace_cli.text import printable_lines

COURSE_OFFER = 'New here? "rules" explains the game, and "terrace learn" teaches it.'
_WHERE_TO_LOOK = '"plan" shows what the reserve needs, and "help" lists the moves and commands.'

HOW_TO_NAME = (
    'Name each card with two keys, such as 7h or tc, or several on a line. "undo" takes one back.'
)
_HOW_TO_STEP = (
    "Enter or Right goes on, b or Left goes back, and a number goes to that move. Down and Up go "
    'from mistake to mistake. Type a move, such as t3 or w3, to see its cost. "help" has more.'
)
_HOW_TO_FOLLOW = (
    "Enter takes the hint: make that move with your cards too. Or type the move that you made, "
    "such as d or w3. You are asked for each card that it turns."
)
_HOW_TO_SOLVE = (
    "Find the way to win. A move that loses is taken back, which counts as help, and the puzzle is "
    "solved once the rest is easy."
)
_HELP_NOTES = {
    Help.SOLVER: "The solver has helped you with this deal, so a win will count as helped.",
    Help.WRONG_MOVE: "A losing move was taken back in this deal, so a win will count as helped.",
    Help.RECORD: "This goes on from a record, so a win will count as helped.",
}

_NOTATION = (
    ("3  w  r", "play the top card of t3, the waste or the reserve"),
    ("w3  3 5  3f", "waste to t3; t3 to t5; t3 to a foundation"),
    ("7h  7h 8s", "the 7♥; the 7♥ onto the 8♠"),
)


def notation(scene: Scene) -> Sequence[tuple[str, str]]:
    """Return examples of what can be typed besides commands, with their meanings."""
    mode = scene.mode
    if isinstance(mode, Naming):
        return [("7h  10c  qs 5d", "name the 7♥; the T♣; the Q♠ and then the 5♦")]
    if isinstance(mode, InSlideshow):
        return []
    if isinstance(mode, Stepping | Analysing):
        tries = "t3  w  r  d", "try the top card of t3, the waste or the reserve, or a draw"
        return [tries, *_NOTATION[1:]]
    if isinstance(mode, Finished | Solved | Drilled):
        return []
    # Where a move is an answer, a stray Enter must not give one.
    draw = "d" if isinstance(mode, Retrying | Drilling) else "Enter, d"
    redeal = [("redeal", "turn the waste over, once the stock is empty")]
    return [
        *_NOTATION,
        (draw, "draw from the stock"),
        *(redeal if scene.view.redeals_left else ()),
        ("r, w3, d", "several moves on a line"),
    ]


def opening(scene: Scene, course_offer: str | None) -> str:
    """Return what is said above the first board of a sitting: what to do, and where to look."""
    if isinstance(scene.mode, Stepping):
        return _HOW_TO_STEP
    if isinstance(scene.mode, Drilling):
        return drills.HOW_TO_DRILL
    if isinstance(scene.mode, InLesson):
        return ""  # its task is an event of its own
    if scene.kind.is_followed:
        return _HOW_TO_FOLLOW
    if scene.kind.is_puzzle:
        return _HOW_TO_SOLVE
    if scene.midgame or scene.caption.moves:
        return course_offer or ""
    aim = f"Build all {scene.view.rules.card_count} cards up on the foundations"
    aim += ". The reserve leaves from the right." if scene.view.reserve else "."
    return f"{aim}\n{course_offer or _WHERE_TO_LOOK}"


def deal_notes(scene: Scene, notes: str | None) -> str:
    """Return what is said above the first board of each game: any help so far, and its notes."""
    if not scene.is_game:
        return ""
    is_open = scene.status is Status.PLAYING
    lines = [words for help, words in _HELP_NOTES.items() if is_open and help in scene.help]
    return "\n".join([*lines[:1], *printable_lines(notes or "")])


def next_step(scene: Scene, *, coach: bool) -> str | None:
    """Return a sentence on what to do next, or None if nothing needs saying."""
    view, mode = scene.view, scene.mode
    match mode:
        case Retrying(rank, total, move):
            played = move_words(move)
            return f'Mistake {rank} of {total}: find a better move than {played}, or "skip".'
        case InSlideshow(step, total):
            return "Enter returns." if step == total else "Enter shows what follows."
        case Finished(has_next):
            return "Enter goes on to the next deal." if has_next else ways_on(scene.status)
        case Playing():
            # While cards are still to be turned, looking for a finish would slow every move.
            if coach and not scene.kind.has_point and not view.stock and obvious_finish(view):
                return 'The rest is easy: "auto" finishes the game.'
            return _what_the_rules_ask(view)
        case Drilling():
            return drills.task(mode)
        case Learning(goal=None, is_begun=True):
            return guided.GO_ON
        case Stepping() | Analysing() | Naming() | InLesson() | Drilled():
            return None
        case _:
            assert_never(mode)


def toolbar(scene: Scene, *, coach: bool) -> str:
    """Return the line under the prompt: where the player stands, and the keys to use."""
    mode, number = scene.mode, scene.caption.moves
    match mode:
        case Stepping(last):
            state = f"move {number}/{last}"
            keys = "Left and Right step, Up and Down find mistakes, q quits."
        case Analysing(last, fork):
            state = f"move {number}/{last}"
            keys = f'A line from move {fork}: "return" leaves it, "play" plays on.'
        case Retrying(rank, total):
            state = f"retry {rank}/{total}"
            keys = 'Find a better move; "skip" goes on, "return" leaves.'
        case Refuting(step, total) | Watching(step, total):
            state = f"{'why' if isinstance(mode, Refuting) else 'watch'} {step}/{total}"
            keys = 'Enter goes on, b goes back, "return" leaves.'
        case Naming(places, named):
            state = f"card {len(named) + 1}/{len(places)}"
            keys = "Tab lists the cards not yet seen, u undoes."
        case Learning(goal=goal):
            state, keys = lessons.toolbar(goal, scene.view)
        case Solved():
            state, keys = "solved", 'Enter goes on, "lesson" lists the lessons, q quits.'
        case Drilling(rank, total):
            state, keys = f"drill {rank}/{total}", 'd draws, h hints, "skip" gives up, q quits.'
        case Drilled(rank, total):
            state, keys = f"drill {rank}/{total}", '"why" explains the old mistake.'
            keys += " Enter leaves." if rank == total else " Enter goes on."
        case Finished():
            state, keys = scene.status, "undo, review, retry, new or quit"
        case Playing():
            state, keys = _stock_state(scene.view), _keys_in_play(scene, coach)
        case _:
            assert_never(mode)
    return f" {state} | {keys}"


def ways_on(status: Status) -> str:
    """Return the commands that lead on from a game that has ended."""
    study = '"review" shows your mistakes, and "retry" sets them again.'
    if status is Status.WON:
        return f'"new" deals again, "quit" leaves. {study}'
    return f'"undo" or "restart" goes back, "new" deals again. {study}'


def where_to(choices: Sequence[Move]) -> str:
    """Return what a second click does, once a card with these moves is picked up."""
    card, _, target = choices[0]
    assert card is not None
    again = "sends it home" if target == FOUNDATION else "puts it down"
    return f"Click where {card.face} goes. Another click on it {again}."


def redeal_offer(view: View) -> str:
    offer = 'The stock is empty. To turn the waste over, type "redeal", or pause and press Enter.'
    if view.after(REDEAL).on_strict_pass:
        return f"{offer} After that, each card must be played before the next is drawn."
    return offer


def unwinnable_warning(cause: str, undo: int) -> str:
    """Return the warning for a game that was lost `undo` moves ago, or from the start if 0."""
    if not undo:
        return f'This deal cannot be won: {cause}. "new" deals again.'
    if undo == 1:
        return f'That move loses the game: {cause}. "undo" takes it back.'
    return f'The game cannot be won now: {cause}. "undo {undo}" takes back the move that lost it.'


def card_question(naming: Naming) -> str:
    """Return the question for the next card to name."""
    places, number = naming.places, len(naming.named)
    place = places[number]
    nth, count = places[:number].count(place) + 1, places.count(place)
    if place == RESERVE:
        what = f"Reserve card {nth} of {count}, the playable one last"
    elif place == WASTE:
        what = f"Drawn card {nth} of {count}" if count > 1 else "The card that is drawn"
    else:
        what = "The base card" if place == FOUNDATION else f"The card on {PLACE_WORDS[place]}"
    return f"{what}? Enter says {naming.earlier.face} again." if naming.earlier else f"{what}?"


def _stock_state(view: View) -> str:
    state, passes = f"stock {len(view.stock)}", view.rules.redeals + 1
    return f"{state}, pass {view.redeals_used + 1}/{passes}" if passes > 1 else state


def _keys_in_play(scene: Scene, coach: bool) -> str:
    if coach and why_unwinnable(scene.view):
        return 'No win is left: "undo", "resign" or "new".'
    if scene.kind.is_followed:
        return "Enter takes the hint, d draws, u undoes."
    if step := next_step(scene, coach=coach):
        return step
    if scene.view.waste and not scene.view.can_play_waste:
        return "Enter draws, dd draws until a card is playable, h hints."
    return "Enter draws, Tab lists the moves, u undoes, h hints."


def _what_the_rules_ask(view: View) -> str | None:
    if view.awaits_offer and view.rules.offered == 1:
        return "Set the base: type 1."
    if view.awaits_offer:
        return f'Type 1 to {view.rules.offered} to pick the base; "plan" compares them.'
    if view.on_strict_pass and view.stock and view.waste:
        return f"Last pass: no draw until {view.waste[-1].face} is played."
    if REDEAL in view.legal:
        return 'The stock is empty, and a "redeal" is left.'
    if view.base is None:
        return "Your first card home sets the base: its pile, then f."
    return None if DRAW in view.legal else "Nothing is left to draw; Tab lists the moves."
