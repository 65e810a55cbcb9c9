"""Play from plain lines, for scripts and for programs."""

import json
from collections.abc import Iterable

from terrace_cli.errors import TerraceError
from terrace_cli.play import events
from terrace_cli.play.commands import Mode
from terrace_cli.play.controller import Controller
from terrace_cli.play.frontends.text import Printer
from terrace_cli.play.referee import LosingMoveError
from terrace_cli.show.advice import advice_json
from terrace_cli.solver.coach import Advice


def play_script(controller: Controller, printer: Printer, lines: Iterable[str]) -> None:
    """Print the board after each line that changes it, and stop at the first refusal."""
    for event in controller.open():
        (printer.show if isinstance(event, events.Asking) else printer.tell)(event)
    if controller.scene.mode is Mode.GAME:
        print(printer.board(controller.scene), end="\n\n", flush=True)
    for number, line in enumerate(lines, start=1):
        has_changed = False
        for event in controller.run(line):
            if isinstance(event, events.Refused) and not isinstance(event.error, LosingMoveError):
                raise TerraceError(f"line {number}: {event.error}")
            has_changed |= isinstance(event, events.Opened | events.Changed)
            printer.show(event)
        if has_changed:
            print(f"\n{printer.board(controller.scene)}\n", flush=True)
        if controller.has_quit:
            return


def play_json(controller: Controller, printer: Printer, lines: Iterable[str]) -> None:
    """Answer every line, a blank one too, so that a program can always wait for one."""

    def answer(happenings: Iterable[events.Event]) -> None:
        told: dict[str, object] = {"error": None}
        for event in happenings:
            printer.tell(event)
            told |= _keys_for(event)
        print(json.dumps({"position": controller.scene.view.as_dict(), **told}), flush=True)

    answer(controller.open())
    for line in lines:
        answer(controller.run(line))
        if controller.has_quit:
            return


def _keys_for(event: events.Event) -> dict[str, object]:
    match event:
        case events.Refused(error):
            return {"error": {"code": error.code, "message": str(error)}}
        case events.Opened(scene):
            rules = scene.view.rules.as_dict()
            return {"game": scene.caption.game, "rules": rules, "seed": scene.caption.seed}
        case events.Answered(Advice() as advice):
            return {"hint": advice_json(advice)}
    return {}
