"""Goes back and forth through a recorded game."""

import sys
from contextlib import suppress
from functools import partial

from terrace_cli.play import events
from terrace_cli.play.completion import Offer, word_offers
from terrace_cli.play.controller import Controller
from terrace_cli.play.frontends.keyboard import board_height, fitted, open_keyboard
from terrace_cli.play.frontends.text import Printer
from terrace_cli.show.narration import move_report
from terrace_cli.text import quoted, read_integer

_KEYS = "Enter goes on, b goes back, a number goes to that move, q quits."
_OFFERS = (
    Offer("next", "go on a move"),
    Offer("back", "go back a move"),
    Offer("start", "go to the first position"),
    Offer("end", "go to the last position"),
    Offer("quit", "leave"),
)
_STEPS = {"": 1, "n": 1, "next": 1, "f": 1, "forward": 1, "b": -1, "back": -1, "p": -1}


def step_through(controller: Controller, printer: Printer) -> None:
    printer.for_person = sys.stdin.isatty()
    last = controller.scene.caption.moves
    keyboard = open_keyboard(printer.style, partial(word_offers, _OFFERS))
    printer.say(_KEYS)
    _show(controller, printer, 0, last)
    with suppress(EOFError):
        while True:
            at = controller.scene.caption.moves
            word = keyboard.read(f" move {at}/{last} | {_KEYS}").strip().lower()
            if word in ("q", "quit", "exit"):
                return
            printer.style = fitted(printer.style)
            if (wanted := _destination(word, at, last)) is None:
                printer.say(
                    _KEYS if word in ("help", "?") else f"Cannot read {quoted(word)}. {_KEYS}"
                )
            elif 0 <= wanted <= last:
                _show(controller, printer, wanted, last)
            else:
                printer.say(f"The record goes from move 0 to move {last}.")


def _destination(word: str, at: int, last: int) -> int | None:
    if word in _STEPS:
        return at + _STEPS[word]
    if (number := read_integer(word)) is None:
        return {"s": 0, "start": 0, "e": last, "end": last}.get(word)
    return at + number if word[0] in "+-" else number


def _show(controller: Controller, printer: Printer, number: int, last: int) -> None:
    for event in controller.go_to(number):
        match event:
            case events.Moved(before, move, after):
                printer.say(f"Move {number} of {last}, {move}: {move_report(before, move, after)}")
            case events.Changed(scene):
                print(f"\n{printer.board(scene, board_height())}\n")
