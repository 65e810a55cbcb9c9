"""Play at a terminal: read a line, and print what came of it."""

import shutil
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace

from terrace_cli.game.ending import Status
from terrace_cli.play import events
from terrace_cli.play.coach import Coach
from terrace_cli.play.commands import Mode
from terrace_cli.play.completion import line_offers
from terrace_cli.play.controller import Controller
from terrace_cli.play.frontends.keyboard import ask, board_height, fitted, open_keyboard
from terrace_cli.play.frontends.text import Printer, searching
from terrace_cli.show.guidance import HOW_TO_TYPE
from terrace_cli.show.spoken import speak_changes

_ABOVE_RESERVE = 3  # a blank line, the heading and another blank line


class Prompt:
    def __init__(self, controller: Controller, printer: Printer, coach: Coach) -> None:
        self._controller = controller
        self._printer = replace(printer, write=self._write, ask=ask)
        self._coach = coach
        self._typed = self._status = ""
        self._shown = controller.scene.view
        self._lines_from_reserve = 0
        self._keyboard = open_keyboard(
            printer.style,
            lambda typed: line_offers(controller.scene, typed),
            when_idle=controller.prepare,
            is_stepping=lambda: controller.scene.mode is Mode.ANALYSIS,
        )

    def run(self) -> None:
        self._draw(self._controller.open())
        with suppress(EOFError):
            while not self._controller.has_quit:
                with suppress(KeyboardInterrupt):
                    self._draw(self._controller.submit(self._read()))
        self._draw(self._controller.close())

    def _read(self) -> str:
        typed, self._typed = self._typed, ""
        toolbar = self._coach.toolbar(self._controller.scene, self._printer.style)
        room = shutil.get_terminal_size().lines - self._lines_from_reserve
        self._lines_from_reserve += 1
        line = self._keyboard.read(toolbar, typed, room)
        self._printer.style = fitted(self._printer.style)
        return line

    def _write(self, text: str) -> None:
        self._lines_from_reserve += text.count("\n") + 1
        print(text, flush=True)

    def _draw(self, happenings: Iterable[events.Event]) -> None:
        for event in happenings:
            self._show_status("")
            match event:
                case events.Searching() if self._keyboard.has_toolbar:
                    event.watcher = lambda share: self._show_status(searching(share))
                    self._show_status(searching())
                case events.Opened(scene):
                    self._printer.say(self._coach.introduction(event, HOW_TO_TYPE))
                    self._draw_board(scene)
                case events.Changed() if self._controller.has_quit:
                    pass
                case events.Changed(scene) if (
                    self._printer.style.plain and self._printer.for_person
                ):
                    self._speak_changes(scene)
                case events.Changed(scene) | events.Shown("board", scene):
                    self._draw_board(scene, in_full=isinstance(event, events.Shown))
                case events.RedealOffered():
                    self._typed = "redeal"
                    self._printer.show(event)
                case _:
                    self._printer.show(event)
        self._show_status("")

    def _show_status(self, text: str) -> None:
        """On a line that whatever comes next takes over."""
        if text != self._status:
            print(f"\r\x1b[K{text[: self._printer.style.width - 1]}", end="", flush=True)
        self._status = text

    def _draw_board(self, scene: events.Scene, *, in_full: bool = False) -> None:
        self._lines_from_reserve = -_ABOVE_RESERVE
        self._write(f"\n{self._printer.board(scene, None if in_full else board_height())}\n")
        self._follow_up(scene)

    def _speak_changes(self, scene: events.Scene) -> None:
        changes = speak_changes(self._shown, scene.view, self._printer.style)
        for text in filter(None, [changes, self._printer.ending(scene)]):
            self._write(text)
        self._follow_up(scene)

    def _follow_up(self, scene: events.Scene) -> None:
        self._shown = scene.view
        is_over = scene.status is not Status.PLAYING
        if is_over or scene.detour or not self._keyboard.has_toolbar:
            self._printer.say(self._coach.next_step(scene) or "")
