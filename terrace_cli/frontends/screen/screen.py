"""Play on the full screen: pass each line or gesture to the controller, and show its events."""

import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial

from terrace_cli.coach.answers import Advice
from terrace_cli.frontends.printer import Printer
from terrace_cli.frontends.screen import clicks
from terrace_cli.frontends.screen.display import Input, WindowRunner
from terrace_cli.frontends.screen.mouse import Click, Drag, Drop
from terrace_cli.frontends.screen.window import Window
from terrace_cli.game.ending import Status
from terrace_cli.game.moves import REDEAL, STOCK
from terrace_cli.play import events
from terrace_cli.play.commands import WITH_MOVES, Command
from terrace_cli.play.controller import Controller
from terrace_cli.play.scene import Scene
from terrace_cli.show.play import guidance
from terrace_cli.show.play.events import searching
from terrace_cli.show.play.scene import ending_text
from terrace_cli.solver.answers import Hint

_SECONDS_PER_MOVE = 0.2
_LEAST_SECONDS_PER_MOVE = 0.05
_ANIMATION_SECONDS = 6
_PROGRESS_SECONDS = 0.25


class Screen:
    """The full-screen front end. Most events are shown as the text that the prompt prints."""

    def __init__(self, controller: Controller, printer: Printer) -> None:
        self._controller = controller
        self._window = Window(printer.style, controller.scene)
        self.display = WindowRunner(self._window)
        self._shell_printer = printer
        self._printer = replace(printer, write=self._write, notice=self._write, ask=self._ask)
        self._choices: clicks.Choices = ()
        self._scene_before_line = controller.scene
        self._next_progress = 0.0

    def run(self, greeting: str | None = None) -> None:
        with self.display, suppress(EOFError):
            self.open(greeting)
            while not self._controller.has_quit:
                self.step()
        for event in self._controller.close():
            self._shell_printer.show(event)

    def open(self, greeting: str | None = None) -> None:
        self._printer.say(greeting)
        self._show_all(self._controller.open())

    def step(self) -> None:
        """Wait for one line or gesture, and act on it."""
        panel = self._window.panel
        try:
            meant = self._meaning(self._read())
            if isinstance(meant, str):
                self._scene_before_line = self._controller.scene
                self._pick_up(())
                panel.clear()
                self._printer.style = self._window.style
                self._show_all(self._controller.submit(meant))
            elif meant != self._choices:
                self._pick_up(meant)
        except KeyboardInterrupt:
            if panel.is_paging():
                panel.stop_paging()
            elif self._choices:
                self._pick_up(())
            else:
                panel.clear()
            self._set_scene(self._controller.scene)

    def _read(self) -> Input | None:
        """Return the next input, or None for an Enter that only turns a page."""
        if (taken := self.display.read()) == "" and self._window.panel.is_paging():
            self._window.panel.turn_page()
            return None
        return taken

    def _meaning(self, taken: Input | None) -> str | clicks.Choices:
        """Return the line that an input stands for, or else the moves of the card it picks up."""
        scene = self._controller.scene
        if isinstance(taken, str):
            return taken
        match taken:
            case Click(Command() as command, is_repeat):
                return command.name if command.repeats or not is_repeat else self._choices
            case _ if type(scene.mode) not in WITH_MOVES:
                return ()
            case Click(place, is_repeat=True) if place == STOCK:
                # Anything but a plain draw has raised a question, which this must not answer.
                before = self._scene_before_line
                return "draw" if scene.view is not before.view and scene.mode == before.mode else ()
            case Click(is_repeat=True):
                # Only a card that the first click picked up, and never one that it uncovered.
                return clicks.move_home(self._choices) or self._choices
            case Click(place) if place == STOCK and self._controller.offers_redeal:
                return str(REDEAL)
            case Click(int(place)):
                return clicks.read_click(scene.view, place, self._choices)
            case Drag(int(source)):
                return clicks.moves_from(scene.view, source)
            case Drop(int(source), int(target)):
                return clicks.read_drop(scene.view, source, target) or ()
        return ()

    def _pick_up(self, choices: clicks.Choices) -> None:
        self._choices = self._window.highlighted = choices
        self._set_scene(self._controller.scene)

    def _set_scene(self, scene: Scene) -> None:
        window = self._window
        if window.scene.view is not scene.view:
            window.highlighted = ()
        window.scene = scene
        if self._choices:
            advice = f" {guidance.where_to(self._choices)}"
            window.toolbar = lambda style: replace(style, color=False).sentence(advice)
        else:
            window.toolbar = cache(partial(self._printer.toolbar, scene))

    def _show_all(self, happenings: events.Events) -> None:
        previous, start = None, 0
        texts = self._window.panel.texts
        for event in self._printer.noting_python_core(happenings):
            # The board shows what earlier moves did, and an answer ends the wait for it.
            is_next_move = all(isinstance(each, events.MoveMade) for each in (previous, event))
            if is_next_move or isinstance(previous, events.SearchStarted):
                del texts[start:]
            previous, start = event, len(texts)
            self._show(event)
            if self.display.is_searching:
                self.display.pause()
        if isinstance(previous, events.SearchStarted):
            del texts[start:]
        self._set_scene(self._controller.scene)

    def _show(self, event: events.Event) -> None:
        match event:
            case events.GameOpened(scene):
                self._printer.introduce(event)
                self._show_scene(scene)
            case events.SceneChanged(scene):
                self._show_scene(scene)
            case events.SearchStarted():
                self._write(searching())
                event.watcher = self._show_progress
                self.display.begin_search()
            case events.AutoPlayed(scenes=scenes) | events.PuzzleSolved(scenes=scenes):
                self._animate(scenes)
                self._printer.show(event)
            case events.HintGiven(Advice(Hint(move)), keys=keys) if move and keys:
                self._set_scene(self._controller.scene)
                self._window.highlighted = (move,)
                self._printer.show(event)
            case events.PageReady():
                with self.display.lending_terminal():  # to a text browser, if that is all there is
                    self._printer.show(event)
            case _:
                self._printer.show(event)

    def _show_scene(self, scene: Scene) -> None:
        self._set_scene(scene)
        is_over = scene.status is not Status.PLAYING
        if is_over:
            self._write(ending_text(scene, self._printer.style))
        if is_over or not scene.is_game:  # during a game, the toolbar says it
            self._printer.say(guidance.next_step(scene, coach=self._printer.coach))

    def _show_progress(self, share: float) -> None:
        if time.monotonic() > self._next_progress:
            self._window.panel.texts[-1:] = [searching(share)]
            self.display.pause()
            self._next_progress = time.monotonic() + _PROGRESS_SECONDS

    def _animate(self, scenes: Sequence[Scene]) -> None:
        """Show each scene long enough to follow, until the player enters or clicks something."""
        for scene in scenes[:-1]:
            if self.display.has_input:
                return
            self._window.scene = scene
            seconds = min(_SECONDS_PER_MOVE, _ANIMATION_SECONDS / len(scenes))
            self.display.pause(max(seconds, _LEAST_SECONDS_PER_MOVE))

    def _write(self, text: str) -> None:
        self._window.panel.texts.append(text)

    def _ask(self, question: str) -> str | None:
        """Return the typed answer, or None if there is none. The mouse cannot answer."""
        self._set_scene(self._controller.scene)
        self._write(question)
        self._window.is_asking = True
        try:
            while not isinstance(answer := self._read(), str):
                continue
            return answer
        except (EOFError, KeyboardInterrupt):
            return None
        finally:
            self._window.is_asking = False
            self._window.panel.clear()
