"""The last two stages of a check: the moves, and what the file expects of them."""

from terrace_cli.files.findings import Findings, Halt
from terrace_cli.files.limits import MAX_MOVES
from terrace_cli.files.lists import too_many_moves
from terrace_cli.files.mappings import Entries
from terrace_cli.files.nodes import Span
from terrace_cli.files.places import crosses_lines
from terrace_cli.files.problems import Code
from terrace_cli.game.moves import Move, MoveError
from terrace_cli.game.notation import read_moves
from terrace_cli.game.position import Position
from terrace_cli.game.words import plural

_LONGEST_MOVE = 100
_FOLDED = (
    "YAML has folded these lines into one move; "
    'write "moves: |" above them, or start each with "- "'
)


class Playback:
    """A game as far as its moves have been accepted."""

    def __init__(self, findings: Findings, start: Position) -> None:
        self._findings = findings
        self.position = start
        self.moves: list[Move] = []

    def play(self, written: list[Span], stop_after: int | None) -> bool:
        """Whether every move was made. Raises `Halt` at the first that is refused."""
        for span in written:
            if len(self.moves) == stop_after:
                return False
            for move in self._read(span):
                if len(self.moves) == stop_after:
                    return False
                if len(self.moves) == MAX_MOVES:
                    raise too_many_moves(self._findings, span)
                self.position = self.position.after(move)
                self.moves.append(move)
        return True

    def check(self, expect: Entries) -> None:
        moment = f"after {plural(len(self.moves), 'move')}" if self.moves else "at the start"
        for name in ("status", "score"):
            if entry := expect.get(name):
                found = getattr(self.position, name)
                if found != entry.value:
                    message = f"the {name} {moment} is {found}, but the file expects {entry.value}"
                    self._findings.add(Code.EXPECTATION, entry.node, message)
        self._findings.end_stage()

    def _read(self, span: Span) -> list[Move]:
        # Folded lines can read as one legal move by chance: "w" and "t3" are also "w t3".
        if span.node.is_folded and span.text == span.node.value.strip():
            self._refuse_folded(span)
        try:
            return read_moves(self.position, _shortened(span.text))
        except MoveError as error:
            self._refuse_folded(span)
            raise self._refused(span, error) from None

    def _refuse_folded(self, span: Span) -> None:
        if crosses_lines(self._findings.source, span):
            raise self._findings.halt(Code.BAD_MOVE, span, _FOLDED)

    def _refused(self, span: Span, error: MoveError) -> Halt:
        return self._findings.halt(Code(error.code), span, f"move {len(self.moves) + 1}: {error}")


def _shortened(text: str) -> str:
    """Enough of a text to read the move, or to see that it is none."""
    if len(text) <= _LONGEST_MOVE:
        return text
    return " ".join(text.split(None, _LONGEST_MOVE))[:_LONGEST_MOVE]
