"""Play on the fixed table: take a line or a click, and draw what came of it."""

import time
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial

from prompt_toolkit.document import Document

from terrace_cli.game.ending import Status
from terrace_cli.game.moves import STOCK
from terrace_cli.play import events
from terrace_cli.play.controller import Controller
from terrace_cli.play.frontends.printer import Printer
from terrace_cli.play.frontends.screen.clicks import Choices, read_click
from terrace_cli.play.frontends.screen.display import Display
from terrace_cli.play.frontends.screen.window import PROMPT, Click, Input
from terrace_cli.play.scene import Naming, Playing, Scene
from terrace_cli.show import guidance
from terrace_cli.show.events import searching
from terrace_cli.show.scene import ending_text
from terrace_cli.solver.answers import Hint
from terrace_cli.solver.coach import Advice

_SECONDS_A_MOVE = 0.2
_SECONDS_A_FINISH = 6
_FEWEST_SECONDS = 0.05
_SECONDS_A_REPORT = 0.25


class Screen:
    """Any event that is not named here shows as the text that the prompt would print."""

    def __init__(self, controller: Controller, printer: Printer) -> None:
        self._controller = controller
        self._display = Display(printer.style, controller.scene)
        self._window = self._display.window
        self._outside = printer
        self._printer = replace(printer, write=self._write, notice=self._write, ask=self._ask)
        self._choices: Choices = ()
        self._next_progress = 0.0

    def run(self, greeting: str | None = None) -> None:
        with self._display:
            self._printer.say(greeting)
            self._draw(self._controller.open())
            with suppress(EOFError):
                while not self._controller.has_quit:
                    try:
                        self._take(self._display.read())
                    except KeyboardInterrupt:
                        self._clear()
                        self._set_table(self._controller.scene)
        for event in self._controller.close():
            self._outside.show(event)

    def _take(self, taken: Input) -> None:
        if isinstance(taken, Click) and taken.is_drop and not self._choices:
            return
        is_naming = isinstance(self._controller.scene.mode, Naming)
        if is_naming and isinstance(taken, Click) and not isinstance(taken.target, str):
            return  # the question stays
        meant = self._meaning(taken) if isinstance(taken, Click) else taken
        self._clear()
        if isinstance(meant, str):
            self._draw(self._controller.submit(meant))
        elif meant:
            self._choices = self._window.lit = meant
            self._printer.say(guidance.where_to(meant))

    def _meaning(self, click: Click) -> str | Choices:
        if offered := self._window.line.text == "redeal":
            self._window.line.reset()
        if click.target == STOCK and offered:
            return "redeal"
        if isinstance(click.target, int):
            return read_click(self._controller.scene.view, click.target, self._choices)
        return click.target or ()

    def _clear(self) -> None:
        self._choices = self._window.lit = ()
        self._window.panel.clear()
        self._printer.style = self._window.style

    def _draw(self, happenings: Iterable[events.Event]) -> None:
        previous, start = None, 0
        texts = self._window.panel.texts
        for event in self._printer.noting_plain_core(happenings):
            # The table shows what earlier moves did, and an answer ends the wait for it.
            is_next_move = isinstance(previous, events.MoveMade) and isinstance(
                event, events.MoveMade
            )
            if is_next_move or isinstance(previous, events.SearchStarted):
                del texts[start:]
            previous, start = event, len(texts)
            self._show(event)
            if isinstance(event, events.SearchStarted):
                event.watcher = self._show_progress
                self._display.begin_search()
            elif self._display.is_searching:
                self._display.pause()
        if isinstance(previous, events.SearchStarted):
            del texts[start:]
        self._set_table(self._controller.scene)

    def _show_progress(self, share: float) -> None:
        if time.monotonic() > self._next_progress:
            self._window.panel.texts[-1:] = [searching(share)]
            self._display.pause()
            self._next_progress = time.monotonic() + _SECONDS_A_REPORT

    def _show(self, event: events.Event) -> None:
        match event:
            case events.GameOpened(scene, notes):
                self._printer.say(guidance.introduction(scene, notes))
                self._arrive(scene)
                return
            case events.SceneChanged(scene):
                self._arrive(scene)
                return
            case events.AutoPlayed(scenes=scenes) | events.PuzzleSolved(scenes=scenes):
                self._animate(scenes)
            case events.HintGiven(Advice(Hint(move)), keys=keys) if move and keys:
                self._set_table(self._controller.scene)
                self._window.lit = (move,)
            case events.RedealOffered():
                self._window.line.reset(Document("redeal"))
            case events.SearchStarted():
                self._write(searching())
                return
        self._printer.show(event)

    def _arrive(self, scene: Scene) -> None:
        self._set_table(scene)
        if scene.status is not Status.PLAYING:
            self._write(ending_text(scene, self._printer.style))
        if not isinstance(scene.mode, Playing):
            self._printer.say(guidance.next_step(scene, coach=self._printer.coach))

    def _set_table(self, scene: Scene) -> None:
        window = self._window
        if window.scene.view is not scene.view:
            window.lit = ()
        window.scene = scene
        window.toolbar = cache(partial(self._printer.toolbar, scene))

    def _animate(self, steps: Sequence[Scene]) -> None:
        """Slowly enough to follow, until the player has something else to say."""
        for scene in steps[:-1]:
            if self._display.has_input:
                return
            self._window.scene = scene
            seconds = min(_SECONDS_A_MOVE, _SECONDS_A_FINISH / len(steps))
            self._display.pause(max(seconds, _FEWEST_SECONDS))

    def _write(self, text: str) -> None:
        self._window.panel.texts.append(text)

    def _ask(self, question: str) -> str | None:
        self._set_table(self._controller.scene)
        # The prompt has one line, which the answer needs most of.
        is_long = len(question) > self._window.style.width // 2
        if is_long:
            self._write(question)
        self._window.prompt = "? " if is_long else question
        try:
            while isinstance(answer := self._display.read(), Click):
                continue
            return answer
        except (EOFError, KeyboardInterrupt):
            return None
        finally:
            self._window.prompt = PROMPT
