"""What a puzzle's page says and shows in reply to each move, and its hints."""

from terrace_cli.coach.reasons.reason import Refutation
from terrace_cli.coach.reasons.tracking import seen_before
from terrace_cli.coach.refutation import refute, refute_as_dealt, why_loses
from terrace_cli.course import tutor
from terrace_cli.course.puzzle_tree import Fork, PuzzleTree, Ruling
from terrace_cli.game.exercise import Exercise
from terrace_cli.game.moves import PLACE_NAMES, Move
from terrace_cli.game.position import Playable, Position, View
from terrace_cli.show.page.diagrams import diagrams_of, refutation_diagrams, transfer_of
from terrace_cli.show.page.script_data import ScriptData
from terrace_cli.show.page.words import fact_sentence, move_name
from terrace_cli.solver.ending import is_ending
from terrace_cli.solver.unwinnable import why_stranded
from terrace_cli.text import capitalized, printable_text

# How many losing moves are played out, nearest to the answer first. With hidden cards that is slow.
_MOST_REFUTED_IN_AN_ENDING, _MOST_REFUTED_OTHERWISE = 20, 6


class Replies:
    """Turns a puzzle's tree into the data that puzzle.js reads."""

    def __init__(self, tree: PuzzleTree, exercise: Exercise | None, script: ScriptData) -> None:
        self.refutations: dict[tuple[Playable, Move], Refutation] = {}
        self._tree, self._exercise, self._script = tree, exercise, script
        self._numbers = {position: number for number, position in enumerate(tree.forks)}
        self._sentences: dict[str, int] = {}

    def script_data(self) -> dict[str, object]:
        positions = [self._position(*each) for each in self._tree.forks.items()]
        return {"positions": positions, "sentences": list(self._sentences)}

    def _position(self, position: Playable, fork: Fork) -> dict[str, object]:
        view = position.view
        if fork.finish is not None:
            _, *finish = diagrams_of(position, fork.finish, "")
            return {"finish": self._script.add_diagrams(view, finish)}
        data: dict[str, object] = {
            "moves": [self._move(position, *each) for each in fork.rulings.items()]
        }
        if fork.hints:
            data["hints"] = [self._sentence(fact_sentence(hint)) for hint in fork.hints]
            data["best"] = transfer_of(view, fork.way[0])
        return data

    def _move(self, position: Playable, move: Move, ruling: Ruling) -> list[object]:
        """Return a move's piles, the reply, the position that it leads to, and its diagrams.

        Any diagrams after the first are those of its refutation.
        """
        _, *diagrams = diagrams_of(position, [move], "")
        refutation = self._refutation(position, move) if ruling is Ruling.LOSES else None
        if refutation:
            diagrams += refutation_diagrams(position.view, refutation, "")[1:]
        after = position.after(move)
        if ruling is Ruling.FOLLOWED:
            tone, heading, text = "right", "Good.", self._praise(after, diagrams[0].caption)
        else:
            tone, heading, text = self._objection(position, move, ruling)
        return [
            PLACE_NAMES[move.source],
            PLACE_NAMES[move.target],
            tone,
            [self._sentence(heading), self._sentence(text)],
            self._numbers[after] if ruling is Ruling.FOLLOWED else None,
            self._script.add_diagrams(position.view, diagrams),
        ]

    def _praise(self, after: Playable, caption: str) -> str:
        finish = self._tree.forks[after].finish
        if finish is None:
            return caption
        if self._exercise:
            return printable_text(self._exercise.moral)
        if finish:
            return "The rest is easy."
        return "" if is_ending(self._tree.start) else f"That is the {self._tree.answerer}'s answer."

    def _objection(self, position: Playable, move: Move, ruling: Ruling) -> tuple[str, str, str]:
        """Return the tone, the heading and the text for a move that is taken back."""
        name = capitalized(move_name(position.view, move))
        if ruling is Ruling.LOSES:
            cause = self._warning(position, move) or self._cause(position, move)
            return "wrong", f"{name} loses.", cause
        if ruling is Ruling.RISKY:
            return "aside", f"{name} is risky.", self._warning(position, move)
        heading = f"{name} {'still wins' if ruling is Ruling.WINS else 'may be sound'}."
        if isinstance(position, View):
            why = f"But the {self._tree.answerer} chose another move"
        elif ruling is Ruling.WINS:
            why = "But this page does not follow that line"
        else:
            why = "But the solver could not tell whether it wins"
        return "aside", heading, f"{why}, so it is taken back. Try another."

    def _warning(self, position: Playable, move: Move) -> str:
        if not (self._exercise and isinstance(position, Position)):
            return ""
        is_warned_of = tutor.is_warned_of(self._exercise, position, move)
        return printable_text(self._exercise.warning) if is_warned_of else ""

    def _cause(self, position: Playable, move: Move) -> str:
        if stranding := why_stranded(position.after(move)):
            return fact_sentence(seen_before(stranding, position, [move]))
        if isinstance(position, Position) and is_ending(position):
            return fact_sentence(why_loses(position, move))
        return "As the hidden cards lie, the game cannot be won after it."

    def _refutation(self, position: Playable, move: Move) -> Refutation | None:
        most = _MOST_REFUTED_IN_AN_ENDING if is_ending(position) else _MOST_REFUTED_OTHERWISE
        if len(self.refutations) >= most:
            return None
        if isinstance(position, Position):
            found = refute_as_dealt(position, move)
        elif position == self._tree.start and (move,) in self._tree.losing:
            found = refute(position, move)
        else:
            return None
        self.refutations[position, move] = found
        return found

    def _sentence(self, text: str) -> int:
        return self._sentences.setdefault(text, len(self._sentences))
