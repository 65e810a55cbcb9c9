"""The controller's events as lines of text, the same in every front end."""

import re
import sys
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from terrace_cli.errors import describe_os_error
from terrace_cli.game.ending import Status
from terrace_cli.game.moves import RESERVE, Move
from terrace_cli.game.position import View
from terrace_cli.game.pysolfc import has_looser_twin
from terrace_cli.game.spots import moved_cards
from terrace_cli.play import events
from terrace_cli.play.commands import Command, Mode, commands_in
from terrace_cli.play.completion import fewest_keys
from terrace_cli.show import answers, guidance
from terrace_cli.show.advice import advice_text
from terrace_cli.show.board import draw_board, draw_pile, draw_reserve
from terrace_cli.show.narration import (
    end_report,
    move_note,
    move_report,
    numbered_moves,
    resignation,
)
from terrace_cli.show.planning import draw_unseen, reserve_needs
from terrace_cli.show.review import (
    HINDSIGHT,
    analysis_text,
    cost_text,
    hindsight_text,
    mistake_facts,
)
from terrace_cli.show.rules import describe_rules
from terrace_cli.show.spoken import speak_pile, speak_reserve
from terrace_cli.show.style import Style
from terrace_cli.solver.answers import SOLVER_BUDGET, Review, Solution, Verdict
from terrace_cli.solver.coach import Advice
from terrace_cli.solver.reasons.unwinnable import why_unwinnable
from terrace_cli.text import fold, plural, printable_path

_NOTATION = {Mode.ANALYSIS: guidance.NOTATION_IN_ANALYSIS, Mode.NAMING: guidance.NOTATION_OF_CARDS}


@dataclass
class Printer:
    """The words for every event. A front end says only where they go, and how to ask."""

    style: Style
    notice: Callable[[str], None]
    """Takes a line that belongs on standard error."""
    write: Callable[[str], None] = field(default=lambda text: print(text, flush=True))
    ask: Callable[[str], str | None] = field(default=lambda _: None)
    """Puts a question, and gives the line that answers it; None if there is none."""
    is_forced: Callable[[Path], bool] = field(default=lambda _: False)
    """Whether a file may be replaced without a question."""
    for_person: bool = False
    """A person gets aids to planning, which a script's output must do without."""

    def show(self, event: events.Event) -> None:
        match event:
            case events.Moved(before, move, after):
                self.say(move_report(before, move, after))
            case events.Jumped(command, moves, after):
                self.say(_jump(command, moves, after))
            case events.Doomed(view, undo):
                self.say(guidance.doom(why_unwinnable(view) or "", undo))
            case events.Shown(topic, scene, moves):
                self.write(self._topic(topic, scene, moves))
            case events.Answered(answer, scene, marks_game):
                self.write(_answer(answer, scene, self.style))
                self.say(
                    "A win of this game will count as one with the solver's help." * marks_game
                )
            case events.HintTaken(advice, view):
                self.write(advice_text(advice, view, self.style))
            case events.Asking(places, named, _, earlier):
                is_first = not named and places[0] == RESERVE
                self.say(guidance.HOW_TO_NAME * (is_first and self.for_person))
                self.say(guidance.question(places, named, earlier))
            case events.Analysed(analysis):
                self.write(f"{analysis_text(analysis, self.style)}\n\n{self.style.bold(HINDSIGHT)}")
            case events.RedealOffered(view):
                self.say(guidance.redeal_offer(view))
            case events.GameOver(scene):
                self.say(f"The game is {scene.status}: {guidance.ways_on(scene.status)}")
            case events.Counted(results):
                from terrace_cli.show.stats import stats_text

                self.write(stats_text(results, self.style))
            case events.OverwriteQuestion(path):
                event.yes = self.is_forced(path) or self.confirm(f"Replace {printable_path(path)}?")
            case events.Saved(path):
                self.write(f"Saved to {printable_path(path)}.")
            case events.Refused():
                self.say(_refusal(event))
            case events.Interrupted(out_of_memory):
                self.say("The search ran out of memory." if out_of_memory else "\nStopped.")
            case events.Closed(name, scene) if scene.status is Status.PLAYING:
                way = "--resume" if scene.caption.moves else printable_path(name)
                self.write(f'The game is saved: "terrace play {way}" returns to it.')
            case events.Closed(name):
                self.write(
                    f'The game is kept: "terrace replay {printable_path(name)} --step" opens it.'
                )
            case _:
                self.say(_study(event))
                self.tell(event)

    def tell(self, event: events.Event) -> None:
        """Print only what belongs on standard error."""
        match event:
            case events.Searching() if sys.stderr.isatty():
                self.notice(searching())
            case events.ProvenWinnable(seed):
                self.notice(f"Seed {seed} is proven winnable.")
            case events.NotKept(what, error, is_last_try):
                outcome = "What came since it last was is lost." if is_last_try else "Play goes on."
                self.notice(
                    f"The {what} could not be saved ({describe_os_error(error)}). {outcome}"
                )

    def say(self, text: str) -> None:
        if text:
            self.write(self.style.sentence(text))

    def confirm(self, question: str) -> bool:
        return fold(self.ask(f"{question} [y/N] ") or "") in ("y", "yes")

    def board(self, scene: events.Scene, height: int | None = None) -> str:
        """The board, and how the game ended if it has."""
        return "\n\n".join(filter(None, [self.bare_board(scene, height), self.ending(scene)]))

    def bare_board(self, scene: events.Scene, height: int | None = None) -> str:
        marks = moved_cards(*scene.last_move) if self.for_person and scene.last_move else ()
        return draw_board(
            scene.view, self.style, scene.caption, height, marks=marks, with_needs=self.for_person
        )

    def ending(self, scene: events.Scene) -> str:
        if scene.has_resigned:
            return self.style.sentence(resignation(scene.view))
        if scene.status is Status.PLAYING:
            return ""
        report = end_report(scene.view, scene.caption.moves, scene.helped, scene.was_lost)
        return self.style.sentence(report)

    def _topic(self, topic: str, scene: events.Scene, moves: tuple[Move, ...]) -> str:
        view, style = scene.view, self.style
        match topic:
            case "board":
                return self.bare_board(scene)
            case "waste":
                return (speak_pile if style.plain else draw_pile)(topic, view.waste, style)
            case "reserve":
                needs = reserve_needs(view) if self.for_person else []
                lines = (speak_reserve if style.plain else draw_reserve)(view.reserve, needs, style)
                return "\n".join(lines)
            case "unseen":
                return draw_unseen(view, style)
            case "moves":
                notes = [(str(move), move_note(view, move)) for move in view.legal]
                return _columns(notes, style) or "No move is legal."
            case "history":
                numbered = list(numbered_moves(moves, fold=self.for_person))
                return "\n".join(style.listing(numbered)) or "No move has been made."
            case "rules":
                return describe_rules(scene.caption.game, view.rules, style)
        commands = [(_usage(command), command.summary) for command in commands_in(scene.mode)]
        return _columns([*_NOTATION.get(scene.mode, guidance.NOTATION), *commands], style)


def _refusal(refused: events.Refused) -> str:
    reason = str(refused.error)
    reason = re.sub(r"^[a-z](?=[a-z])", lambda first: first[0].upper(), reason)  # but not t3
    reason += "" if reason.endswith("?") else "."
    return f"{reason} Nothing after it was played." if refused.drops_rest else reason


def _jump(command: str, moves: tuple[Move, ...], after: View) -> str:
    what = moves[0] if len(moves) == 1 else plural(len(moves), "move")
    if command == "undo":
        return f"Took back {what if moves else 'the resignation'}."
    if command == "redo":
        return f"Made {what} again."
    if command == "restart":
        return "Back at the start." + f' "redo {len(moves)}" returns to where you were.' * bool(
            moves
        )
    if command == "rest":
        return f"Solved! The rest is easy, and takes {plural(len(moves), 'move')}."
    if not moves:
        return "No foundation move is certain to be safe."
    if after.status is Status.WON:
        return f"Finished the game in {plural(len(moves), 'move')}."
    return f"Sent home: {' '.join(move.card.face for move in moves if move.card)}."


def _answer(answer: Advice | Solution | Review, scene: events.Scene, style: Style) -> str:
    if isinstance(answer, Advice):
        move = answer.hint.move
        keys = fewest_keys(scene.view, move, scene.mode) if move else ""
        return advice_text(answer, scene.view, style, keys)
    if isinstance(answer, Solution):
        lines = [answers.solution_text(answer, SOLVER_BUDGET, style.width - 1)]
        if answer.verdict is Verdict.UNWINNABLE and has_looser_twin(scene.view.rules):
            lines.append(answers.PYSOLFC_NOTE)
        if answer.moves and scene.detour:
            lines.append('Enter steps through this line, and "return" leaves it.')
    else:
        lines = [hindsight_text(answer, SOLVER_BUDGET)]
        if number := answer.move_number:
            way = f"go {number - 1}" if scene.detour else f"undo {answer.moves_played - number + 1}"
            lines.append(f'"{way}" returns to the position before it.')
    return style.sentence("\n".join(lines))


def _study(event: events.Event) -> str:
    """The words for what happens on a detour; none for any other event."""
    match event:
        case events.Stepped(number, last, moved):
            return f"Move {number} of {last}, {moved.move}: {move_report(*moved)}"
        case events.AtMistake(mistake):
            return f"Next is a mistake: {mistake_facts(mistake)}.\n{mistake.why}."
        case events.Tried(judged, Mode.RETRY):
            return f'{cost_text(judged)} Try another move, or "skip".'
        case events.Tried(judged):
            return cost_text(judged) + f" Better is {judged.better}." * bool(judged.fault)
        case events.Mended(mistake, found):
            praise = f"Yes, {found} is sound. " if found else ""
            return f"{praise}In the game, {mistake.why}."
        case events.Retried(found, total):
            return f"You mended {found} of {plural(total, 'mistake')}."
        case events.Branched(number):
            return f"Playing on from move {number}. A win will count as one with help."
    return ""


def searching(share: float = 0) -> str:
    return f"Searching{f', {share:.0%} done' * (share >= 0.01)}; Ctrl-C stops it."


def _usage(command: Command) -> str:
    letters = [alias for alias in command.aliases if len(alias) == 1]
    return ", ".join([f"{command.name} {command.argument}".strip(), *letters])


def _columns(rows: list[tuple[str, str]], style: Style) -> str:
    if style.plain:
        return "\n".join(f"{term}: {style.sentence(text)}." for term, text in rows)
    width = max((len(term) for term, _ in rows), default=0)
    return "\n".join(
        line
        for term, text in rows
        for line in style.flow(map(style.sentence, text.split()), f"{term:<{width}}  ")
    )
