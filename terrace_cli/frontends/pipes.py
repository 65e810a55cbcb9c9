"""Play from plain lines, for scripts and for programs."""

import json
from collections.abc import Iterable

from terrace_cli.errors import TerraceError
from terrace_cli.frontends.printer import Printer
from terrace_cli.play import events
from terrace_cli.play.controller import Controller
from terrace_cli.play.puzzles import LosingMoveError
from terrace_cli.show.play.event_json import event_json
from terrace_cli.show.play.scene import board_text

# The keys of these events also stand at the top of an answer.
_ANSWERS = events.GameOpened, events.HintGiven, events.LineRefused


def play_script(controller: Controller, printer: Printer, lines: Iterable[str]) -> None:
    """Print the board after each line that changes it, and stop at the first refusal."""
    if _show_all_but_boards(controller.open(), printer, 0):
        print(board_text(controller.scene, printer.style), end="\n\n", flush=True)
    for number, line in enumerate(lines, start=1):
        if _show_all_but_boards(controller.run(line), printer, number):
            print(f"\n{board_text(controller.scene, printer.style)}\n", flush=True)
        if controller.has_quit:
            return


def _show_all_but_boards(happenings: events.Events, printer: Printer, line_number: int) -> bool:
    """Print the events other than boards, and return whether the board has changed.

    Raises `TerraceError` if a move is refused.
    """
    has_changed = False
    for event in printer.noting_python_core(happenings):
        if isinstance(event, events.LineRefused) and not isinstance(event.error, LosingMoveError):
            raise TerraceError(f"line {line_number}: {event.error}")
        if isinstance(event, events.GameOpened | events.SceneChanged):
            has_changed = True
        else:
            printer.show(event)
    return has_changed


def play_json(
    controller: Controller, printer: Printer, lines: Iterable[str], *, with_events: bool
) -> None:
    """Answer every line, a blank one too, so that a program can always wait for one."""

    def answer(happenings: events.Events) -> None:
        keys: dict[str, object] = {"error": None}
        told = []
        for event in printer.noting_python_core(happenings):
            printer.show_if_notice(event)
            assert isinstance(event, events.PublicEvent)
            if with_events:
                name, fields = event_json(event)
                told.append({"event": name, **fields})
            if isinstance(event, _ANSWERS):
                keys |= event_json(event)[1]
        if with_events:
            keys["events"] = told
        print(json.dumps({"position": controller.scene.view.as_dict(), **keys}), flush=True)

    answer(controller.open())
    for line in lines:
        answer(controller.run(line))
        if controller.has_quit:
            return
