"""The screen in this process: a terminal's bytes go in, and the cells that it draws come out."""

from prompt_toolkit.application import create_app_session, get_app
from prompt_toolkit.data_structures import Size
from prompt_toolkit.input import create_pipe_input
from prompt_toolkit.output import DummyOutput

from terrace_cli.frontends.printer import Printer
from terrace_cli.frontends.screen import mouse, screen
from terrace_cli.game.moves import FOUNDATION, PLACE_NAMES, RESERVE, STOCK, WASTE
from terrace_cli.game.opening import deal
from terrace_cli.game.record import Deal, Record
from terrace_cli.game.rules.games import GAMES
from terrace_cli.play.controller import Controller
from terrace_cli.play.mode import Context
from terrace_cli.play.modes.playing import GameMode
from terrace_cli.play.player import PERSON
from terrace_cli.play.session import Session
from terrace_cli.show.style import Style

_HOLLOW = str.maketrans("♦♥", "♢♡")


def _is_waste_line(line):
    return line.startswith("waste") or len(line) < len("waste +100 [A♠]")


def dealt(seed, game="terrace"):
    return Record(Deal(game, deal(GAMES[game], seed)))


def down(x, y):
    return f"\x1b[<0;{x + 1};{y + 1}M"


def move_to(x, y):
    return f"\x1b[<32;{x + 1};{y + 1}M"


def up(x, y):
    return f"\x1b[<0;{x + 1};{y + 1}m"


def click(x, y):
    return down(x, y) + up(x, y)


def drag(start, *path):
    return down(*start) + "".join(move_to(*point) for point in path) + up(*path[-1])


def paste(text):
    return f"\x1b[200~{text}\x1b[201~"


def find(lines, text):
    """The column and the row at which `text` first stands."""
    return next((line.index(text), y) for y, line in enumerate(lines) if text in line)


def spot(lines, place):
    """A cell of a pile's first card, found from the labels on the board."""
    if place == FOUNDATION:
        return find(lines, " t1 ")[0] + 2, 2
    if place == RESERVE:
        x, y = find(lines, "reserve ")
        return x + len("reserve ") + 1, y
    if place in (STOCK, WASTE):
        x, y = find(lines, "stock " if place == STOCK else "waste ")
        return x + 1, y - 1
    y = find(lines, " t1 ")[1]
    return lines[y].index(PLACE_NAMES[place]), y + 1


class Seat:
    def __init__(
        self, record, stack, monkeypatch, columns=80, rows=24, mode=GameMode, greeting=None
    ):
        self.now, self.size = 0, Size(rows, columns)
        monkeypatch.setattr(mouse, "monotonic", lambda: self.now)
        monkeypatch.setattr(screen, "_ANIMATION_SECONDS", 0)
        monkeypatch.setattr(screen, "_LEAST_SECONDS_PER_MOVE", 0)
        output = DummyOutput()
        output.get_size = lambda: self.size
        self._pipe = stack.enter_context(create_pipe_input())
        stack.enter_context(create_app_session(self._pipe, output))
        game = Session(record, PERSON.kind_of(record.deal, False))
        self.context = Context(game, PERSON)
        self.controller = Controller(self.context, mode)
        printer = Printer(Style(color=True, width=columns), PERSON, print)
        self._screen = screen.Screen(self.controller, printer)
        stack.enter_context(self._screen.display)
        self._screen.open(greeting)
        self.send("")

    def send(self, keys, *, after=1):
        """Send `keys` when `after` seconds have passed, and wait for the picture that follows."""
        self.now += after
        display = self._screen.display
        self._pipe.send_text(keys)
        for _ in range(1 + keys.count("\t")):  # the menu is filled after a redraw
            display.pause()
        while display.has_input:
            self._screen.step()
            if not display.has_input:
                display.pause()
        cells = get_app().renderer.last_rendered_screen.data_buffer
        rows, columns = self.size
        self.lines = ["".join(cells[y][x].char for x in range(columns)) for y in range(rows)]

    def send_later(self, keys):
        """Send `keys` while the program is busy, so that it reads them when it is done."""
        self._pipe.send_text(keys)

    def enter(self, line):
        self.send(f"{line}\r")

    def double_click(self, x, y, *, is_slow=True):
        """Click twice: with a redraw in between, or before the program has read either click."""
        if is_slow:
            self.send(click(x, y))
            self.send(click(x, y), after=0.2)
        else:
            self.send(click(x, y) * 2)

    def resize(self, columns, rows):
        self.size = Size(rows, columns)
        self.send("")

    def spot(self, place):
        return spot(self.lines, place)

    def button(self, name):
        return self.lines[-3].index(name), len(self.lines) - 3

    def shows_in_waste(self, face):
        """Whether that card is the waste's top one: over its label, or bracketed in its line."""
        if "╭" not in self.text:
            waste = "".join(filter(_is_waste_line, self.lines))
            return f"[{face.translate(_HOLLOW)}]" in waste.replace("*", "")
        x, y = self.spot(WASTE)
        return any(face in line[x - 1 :] for line in self.lines[max(y - 9, 0) : y])

    @property
    def text(self):
        return "\n".join(line.rstrip() for line in self.lines)

    @property
    def view(self):
        return self.controller.scene.view

    @property
    def moves(self):
        return [str(move) for move in self.context.mode.session.moves]
