"""Play at a terminal: read a line, and print what came of it."""

import shutil
from contextlib import suppress
from dataclasses import replace

from terrace_cli.frontends.keyboard import ask, board_height, fitted, open_keyboard
from terrace_cli.frontends.pager import Pager
from terrace_cli.frontends.printer import Printer
from terrace_cli.play import events
from terrace_cli.play.controller import Controller
from terrace_cli.play.scene import Playing, Scene
from terrace_cli.show.board.spoken import speak_changes
from terrace_cli.show.play import guidance
from terrace_cli.show.play.events import searching
from terrace_cli.show.play.scene import board_text, ending_text

_ABOVE_RESERVE = 3  # a blank line, the heading and another blank line


class Prompt:
    def __init__(self, controller: Controller, printer: Printer) -> None:
        self._controller = controller
        self._printer = replace(printer, write=self._write, ask=ask)
        self._status = ""
        self._shown = controller.scene.view
        self._lines_from_reserve = 0
        self._keyboard = open_keyboard(printer.style, lambda: controller.scene)
        self._pager = Pager(is_on=self._keyboard.has_toolbar)

    def run(self, greeting: str | None = None) -> None:
        self._printer.say(greeting)
        self._draw(self._controller.open())
        with suppress(EOFError):
            while not self._controller.has_quit:
                with suppress(KeyboardInterrupt):
                    self._draw(self._controller.submit(self._read()))
        self._draw(self._controller.close())

    def _read(self) -> str:
        if line := self._pager.start_afresh():
            return line
        room = shutil.get_terminal_size().lines - self._lines_from_reserve
        self._lines_from_reserve += 1
        toolbar = self._printer.toolbar(self._controller.scene, self._printer.style)
        line = self._keyboard.read(toolbar, room)
        self._printer.style = fitted(self._printer.style)
        return line

    def _write(self, text: str) -> None:
        self._lines_from_reserve += text.count("\n") + 1
        self._pager.write(text)

    def _draw(self, happenings: events.Events) -> None:
        printer = self._printer
        for event in printer.noting_python_core(happenings):
            self._show_status("")
            match event:
                case events.SearchStarted() if self._keyboard.has_toolbar:
                    event.watcher = lambda share: self._show_status(searching(share))
                    self._show_status(searching())
                case events.GameOpened(scene):
                    printer.introduce(event)
                    self._draw_board(scene, board_height())
                case events.SceneChanged() if self._controller.has_quit:
                    pass
                case events.SceneChanged(scene):
                    if printer.style.plain and printer.player.is_at_terminal:
                        self._speak_changes(scene)
                    else:
                        self._draw_board(scene, board_height())
                case events.TopicShown("board", scene):
                    self._draw_board(scene, None)
                case events.MoveMade() | events.HintGiven(keys=""):
                    # The board will show what came of these, so they may scroll away.
                    with self._pager.skimming():
                        printer.show(event)
                case _:
                    printer.show(event)
        self._show_status("")

    def _show_status(self, text: str) -> None:
        """Write `text` on a temporary line, which the next output overwrites."""
        if text != self._status:
            print(f"\r\x1b[K{text[: self._printer.style.width - 1]}", end="", flush=True)
        self._status = text

    def _draw_board(self, scene: Scene, height: int | None) -> None:
        def draw(fewer_lines: int) -> str:
            return f"\n{board_text(scene, self._printer.style, height and height - fewer_lines)}\n"

        board = self._pager.write_board(draw)
        self._lines_from_reserve = board.count("\n") + 1 - _ABOVE_RESERVE
        self._say_next_step(scene)

    def _speak_changes(self, scene: Scene) -> None:
        style = self._printer.style
        changes = speak_changes(self._shown, scene.view, style)
        for text in filter(None, [changes, ending_text(scene, style)]):
            self._write(text)
        self._say_next_step(scene)

    def _say_next_step(self, scene: Scene) -> None:
        self._shown = scene.view
        if not (isinstance(scene.mode, Playing) and self._keyboard.has_toolbar):
            self._printer.say(guidance.next_step(scene, coach=self._printer.coach))
