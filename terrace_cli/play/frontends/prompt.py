"""Play at a terminal: read a line, and print what came of it."""

from collections.abc import Iterable
from contextlib import suppress

from terrace_cli.game.ending import Status
from terrace_cli.game.position import View
from terrace_cli.play import events
from terrace_cli.play.auto import plain_finish
from terrace_cli.play.completion import line_offers
from terrace_cli.play.controller import Controller
from terrace_cli.play.frontends.keyboard import board_height, fitted, open_keyboard
from terrace_cli.play.frontends.text import Printer, refusal_text
from terrace_cli.show import coaching
from terrace_cli.show.difficulty import difficulty
from terrace_cli.show.style import Style
from terrace_cli.text import printable, printable_path


class Prompt:
    """With `teach`, the first game opens with the rules that its first moves need."""

    def __init__(self, controller: Controller, printer: Printer, *, teach: bool) -> None:
        self._controller = controller
        self._printer = printer
        self._teach = teach
        self._typed = ""
        self._keyboard = open_keyboard(
            printer.style, lambda typed: line_offers(controller.scene.view, typed), remember=True
        )

    def run(self) -> None:
        self._draw(self._controller.open())
        with suppress(EOFError):
            while not self._controller.has_quit:
                typed, self._typed = self._typed, ""
                with suppress(KeyboardInterrupt):
                    line = self._keyboard.read(self._toolbar(), typed)
                    self._printer.style = fitted(self._printer.style)
                    self._draw(self._controller.submit(line))
        self._draw(self._controller.close())

    def _draw(self, happenings: Iterable[events.Event]) -> None:
        say = self._printer.say
        for event in happenings:
            match event:
                case events.Opened(scene):
                    say("\n".join(self._introduction(event)))
                    self._draw_board(scene)
                case events.Changed(scene) if not self._controller.has_quit:
                    self._draw_board(scene)
                case events.RedealOffered(view):
                    self._typed = "redeal"
                    say(coaching.redeal_offer(view))
                case events.GameOver(view):
                    say(f"The game is {view.status}: {coaching.next_step(view)}")
                case events.Refused():
                    say(refusal_text(event))
                case events.Interrupted(out_of_memory):
                    say("The search ran out of memory." if out_of_memory else "\nStopped.")
                case events.Closed(_, view) if view.status is Status.PLAYING:
                    say('The game is saved: "terrace play --resume" returns to it.')
                case events.Closed(path):
                    print(f"The game is kept in {printable_path(path)}")
                case _:
                    self._printer.show(event)

    def _introduction(self, opened: events.Opened) -> list[str]:
        rules = opened.scene.view.rules
        paragraphs = [coaching.goal(rules), coaching.HOW_TO_TYPE] if self._teach else []
        self._teach = False
        if not opened.midgame and (odds := difficulty(rules)):
            paragraphs.append(odds)
        return [*paragraphs, *map(printable, (opened.notes or "").expandtabs().splitlines())]

    def _draw_board(self, scene: events.Scene) -> None:
        print(f"\n{self._printer.board(scene, board_height())}\n")
        if scene.view.status is not Status.PLAYING or not self._keyboard.has_toolbar:
            self._printer.say(_next_step(scene.view) or "")

    def _toolbar(self) -> str:
        style, view = self._printer.style, self._controller.scene.view
        text = coaching.toolbar(view, _next_step(view))
        return Style(ascii=style.ascii, width=style.width).sentence(text)


def _next_step(view: View) -> str | None:
    # While cards are still to be turned, looking for a finish would slow every move.
    if not view.stock and plain_finish(view):
        return 'The rest is plain: "auto" finishes the game.'
    return coaching.next_step(view)
