"""Seeded runs of random gestures: none may crash, hide what must show, or make a move not meant."""

from random import Random

import pytest

from terrace_cli.game.moves import DRAW, FOUNDATION, REDEAL, RESERVE, STOCK, WASTE, Move
from terrace_cli.game.rules.games import GAMES
from tests.play.games import recorded
from tests.screen.seat import click, drag, paste

GESTURES = 20
CTRL_C = "\x03"
KEYS = (
    *("\t", "\t\t", "\x1b[A", "\x1b[B", "\x1b[D", "\x1b[H", "\x1b[5~", "\x1b[6~", "\x7f", "\x0c"),
    *(" ", "é", "漢", "x" * 150, "\x12d", "\x1b[<64;9;9M", "\x1b[<65;9;9M"),
    *("\x1b[<2;9;9M\x1b[<2;9;9m", "\x1b[<35;9;9M", "\x1b[<0;9;9m", "\x1b[<0;999;999m"),
)
LONG_ANSWERS = "help", "rules", "history", "board", "unseen", "moves", "nonsense " * 20


class Hand:
    """Makes gestures. Each checks its own result against the moves that it may mean."""

    def __init__(self, seat, random):
        self.seat, self.random = seat, random

    def click(self):
        self._clicks(1)

    def double_click(self):
        self._clicks(2)

    def click_anywhere(self):
        x, y = self._anywhere()
        if self.seat.lines[y].lstrip().startswith("undo"):
            return  # the buttons are commands, not moves
        has_cards = self._has_cards()
        assert len(self._made(click(x, y))) <= (has_cards and 0 < y < self.seat.size.rows - 3)

    def drag(self):
        if not self._has_cards():
            return
        view = self.seat.view
        source, start = self._pile()
        target, end = self._pile()
        if (moves := [move for move in view.legal if move.card]) and self.random.random() < 0.5:
            _, source, target = self.random.choice(moves)
            start, end = self.seat.spot(source), self.seat.spot(target)
        card = None if source in (STOCK, FOUNDATION) else view.top(source)
        meant = [move for move in view.legal if move == Move(card, source, target) != REDEAL]
        assert self._made(drag(start, self._far_from(start), end)) == meant

    def drag_to_nowhere(self):
        start = self._pile()[1] if self._has_cards() else self._anywhere()
        columns, rows = self.seat.size.columns, self.seat.size.rows
        end = self.random.randrange(columns), self.random.choice([0, rows - 1, rows - 2])
        assert self._made(drag(start, self._far_from(start), end)) == []

    def choose_from_menu(self):
        self.seat.send("\t")
        row = self.seat.size.rows - 3
        if self._has_cards():
            assert self._made(click(2, row) * 2) == []

    def press_keys(self):
        keys = self.random.choices(KEYS, k=3)
        assert self._made("".join(keys)) == []

    def paste_moves(self):
        position, moves = self.seat.context.game.position, []
        while len(moves) < 3 and position.view.legal:
            moves.append(self.random.choice(position.view.legal))
            position = position.after(moves[-1])
        line_break = self.random.choice(["\n", "\r", "\r\n"])
        assert self._made(paste("".join(f"{move}{line_break}" for move in moves))) == moves

    def ask(self):
        assert self._made(f"{self.random.choice(LONG_ANSWERS)}\r") == []

    def resize(self):
        small = self.random.randint(8, 80), self.random.randint(2, 24)
        large = self.random.randint(80, 130), self.random.randint(24, 40)
        self.seat.resize(*self.random.choice([small, large, (80, 24)]))

    def _clicks(self, count):
        if not self._has_cards():
            return
        view = self.seat.view
        place, point = self._pile()
        if self.random.random() < 0.5:
            made = self._made(click(*point) * count)
        else:
            made = [
                move for n in range(count) for move in self._made(click(*point), 0.1 if n else 1)
            ]
        if place == STOCK:
            assert made == [DRAW] * len(made)
            assert (DRAW in view.legal) <= len(made) <= count
            return
        fills = place != FOUNDATION and not view.pile(place)
        meant = [move for move in view.legal if move.card and place == move[2 if fills else 1]]
        assert made in ([], *([move] for move in meant))
        if count == 2 and (home := [move for move in meant if move.target == FOUNDATION]):
            assert made == home

    def _made(self, keys, after=1):
        before = list(self.seat.context.game.moves)
        self.seat.send(keys, after=after)
        moves = list(self.seat.context.game.moves)
        assert moves[: len(before)] == before
        return moves[len(before) :]

    def _has_cards(self):
        return any(" t1 " in line for line in self.seat.lines) and "╭" in self.seat.text

    def _pile(self):
        view = self.seat.view
        places = [*range(len(view.tableau)), FOUNDATION, STOCK, WASTE, WASTE]
        place = self.random.choice(places + [RESERVE] * bool(view.rules.reserve))
        return place, self.seat.spot(place)

    def _anywhere(self):
        return self.random.randrange(self.seat.size.columns), self.random.randrange(
            self.seat.size.rows
        )

    def _far_from(self, point):
        return (point[0] + 4) % self.seat.size.columns, point[1]


@pytest.mark.parametrize("game", GAMES)
def test_each_gesture_makes_at_most_the_move_meant(sit_at, game):
    random, record = Random(game), recorded(f"{game}-won")
    seat = sit_at(record)
    hand = Hand(seat, random)
    gestures = [hand.click, hand.double_click, hand.drag] * 2
    gestures += [hand.click_anywhere, hand.drag_to_nowhere, hand.choose_from_menu]
    gestures += [hand.press_keys, hand.paste_moves, hand.ask]
    for number in range(GESTURES):
        if number % 10 == 0:
            seat.enter(f"restart, redo {random.randint(1, len(record.moves))}")
        for gesture in [random.choice(gestures), hand.resize][: random.choice([1, 1, 2])]:
            gesture()
            if waste := seat.view.waste:
                assert seat.shows_in_waste(waste[-1].face), seat.text
            assert any(line.startswith("> ") for line in seat.lines), seat.text
        seat.send(CTRL_C * 2)
