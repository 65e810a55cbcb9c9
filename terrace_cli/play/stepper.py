"""Goes back and forth through a recorded game."""

from functools import partial

from terrace_cli.game.ending import Status
from terrace_cli.game.record import Record
from terrace_cli.game.words import quoted, read_integer
from terrace_cli.play.completion import Offer, word_offers
from terrace_cli.play.keyboard import board_height, fitted, open_keyboard
from terrace_cli.show.board import draw_board
from terrace_cli.show.narration import end_report, move_report
from terrace_cli.show.style import Style

_KEYS = "Enter goes on, b goes back, a number goes to that move, q quits."
_OFFERS = (
    Offer("next", "go on a move"),
    Offer("back", "go back a move"),
    Offer("start", "go to the first position"),
    Offer("end", "go to the last position"),
    Offer("quit", "leave"),
)
_STEPS = {"": 1, "n": 1, "next": 1, "f": 1, "forward": 1, "b": -1, "back": -1, "p": -1}


def step_through(record: Record, style: Style) -> None:
    _Stepper(record, style).run()


class _Stepper:
    def __init__(self, record: Record, style: Style) -> None:
        self._record = record
        self._style = style
        self._positions = record.positions()
        self._last = len(record.moves)
        self._at = 0

    def run(self) -> None:
        keyboard = open_keyboard(self._style, partial(word_offers, _OFFERS))
        self._say(_KEYS)
        self._show()
        while True:
            try:
                word = keyboard.read(f" move {self._at}/{self._last} | {_KEYS}").strip().lower()
            except EOFError:
                return
            if word in ("q", "quit", "exit"):
                return
            self._style = fitted(self._style)
            self._go(word)

    def _go(self, word: str) -> None:
        wanted = self._destination(word)
        if wanted is None:
            self._say(_KEYS if word in ("help", "?") else f"Cannot read {quoted(word)}. {_KEYS}")
        elif not 0 <= wanted <= self._last:
            self._say(f"The record goes from move 0 to move {self._last}.")
        else:
            self._at = wanted
            self._show()

    def _destination(self, word: str) -> int | None:
        if word in _STEPS:
            return self._at + _STEPS[word]
        if (number := read_integer(word)) is None:
            return {"s": 0, "start": 0, "e": self._last, "end": self._last}.get(word)
        return self._at + number if word[0] in "+-" else number

    def _show(self) -> None:
        at, position = self._at, self._positions[self._at]
        if at:
            move = self._record.moves[at - 1]
            report = move_report(self._positions[at - 1], move, position)
            self._say(f"Move {at} of {self._last}, {move}: {report}")
        deal = self._record.deal
        print(f"\n{draw_board(position, self._style, deal=deal, move=at, height=board_height())}\n")
        if position.status is not Status.PLAYING:
            self._say(end_report(position, at))

    def _say(self, text: str) -> None:
        print(self._style.sentence(text), flush=True)
