"""Play at a terminal: read a line, and print what came of it."""

import shutil
from contextlib import suppress
from dataclasses import replace

from terrace_cli.frontends.keyboard import ask, board_height, fitted, open_keyboard
from terrace_cli.frontends.printer import Printer
from terrace_cli.play import events
from terrace_cli.play.controller import Controller
from terrace_cli.play.scene import Playing, Scene
from terrace_cli.show.board.spoken import speak_changes
from terrace_cli.show.play import guidance
from terrace_cli.show.play.events import event_text, searching
from terrace_cli.show.play.scene import board_text, ending_text

_ABOVE_RESERVE = 3  # a blank line, the heading and another blank line
_MORE = "Enter shows more, or type on: "


class Prompt:
    def __init__(self, controller: Controller, printer: Printer) -> None:
        self._controller = controller
        self._printer = replace(printer, write=self._write, ask=ask)
        self._typed = self._status = ""
        self._typed_while_paging: str | None = None
        self._shown = controller.scene.view
        self._lines_from_reserve = 0
        self._keyboard = open_keyboard(printer.style, lambda: controller.scene)

    def run(self, greeting: str | None = None) -> None:
        self._printer.say(greeting)
        self._draw(self._controller.open())
        with suppress(EOFError):
            while not self._controller.has_quit:
                with suppress(KeyboardInterrupt):
                    self._draw(self._controller.submit(self._read()))
        self._draw(self._controller.close())

    def _read(self) -> str:
        if line := self._typed_while_paging:
            self._typed_while_paging = None
            return line
        typed, self._typed = self._typed, ""
        room = shutil.get_terminal_size().lines - self._lines_from_reserve
        self._lines_from_reserve += 1
        toolbar = self._printer.toolbar(self._controller.scene, self._printer.style)
        line = self._keyboard.read(toolbar, typed, room)
        self._printer.style = fitted(self._printer.style)
        return line

    def _write(self, text: str) -> None:
        self._lines_from_reserve += text.count("\n") + 1
        print(text, flush=True)

    def _draw(self, happenings: events.Events) -> None:
        printer = self._printer
        for event in printer.noting_plain_core(happenings):
            self._show_status("")
            match event:
                case events.SearchStarted() if self._keyboard.has_toolbar:
                    event.watcher = lambda share: self._show_status(searching(share))
                    self._show_status(searching())
                case events.GameOpened(scene, notes):
                    printer.say(guidance.introduction(scene, notes))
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
                case events.HelpShown() | events.TopicShown("rules") if self._keyboard.has_toolbar:
                    self._page(event_text(event, printer.style, printer.player))
                case events.RedealOffered():
                    self._typed = "redeal"
                    printer.show(event)
                case _:
                    printer.show(event)
        self._show_status("")

    def _page(self, text: str) -> None:
        """Write a screenful at a time, until the player types something else."""
        lines, height = text.split("\n"), max(shutil.get_terminal_size().lines - 2, 1)
        self._write("\n".join(lines[:height]))
        for first in range(height, len(lines), height):
            answer = ask(_MORE)
            if answer is None or answer.strip():
                # "q" leaves a pager, and here it must not leave the game.
                self._typed_while_paging = None if answer == "q" else answer
                return
            print("\x1b[A\x1b[K", end="")  # the page takes the question's line
            self._write("\n".join(lines[first : first + height]))

    def _show_status(self, text: str) -> None:
        """Write `text` on a line that the next output takes over."""
        if text != self._status:
            print(f"\r\x1b[K{text[: self._printer.style.width - 1]}", end="", flush=True)
        self._status = text

    def _draw_board(self, scene: Scene, height: int | None) -> None:
        self._lines_from_reserve = -_ABOVE_RESERVE
        self._write(f"\n{board_text(scene, self._printer.style, height)}\n")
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
