"""A game in progress: the moves made, and those taken back. It knows nothing of any screen."""

from terrace_cli.game.moves import IllegalMoveError, Move
from terrace_cli.game.position import Position
from terrace_cli.game.record import Record


class Session:
    """Keeps every position reached, so that an undo is exact whatever the move set off."""

    def __init__(self, record: Record) -> None:
        self.deal = record.deal
        self.moves = list(record.moves)
        self._positions = record.positions()
        self.helped = False  # whether the solver has shown the player anything of this deal
        self._undone: list[Move] = []

    @property
    def position(self) -> Position:
        return self._positions[-1]

    @property
    def record(self) -> Record:
        return Record(self.deal, tuple(self.moves))

    def make(self, *moves: Move) -> None:
        for move in moves:
            self._positions.append(self.position.after(move))
            self.moves.append(move)
            # Making the undone move by hand stays on the old line, so the rest can be redone.
            if self._undone and self._undone.pop() != move:
                self._undone.clear()

    def undo(self, count: int = 1) -> None:
        _require(count, len(self.moves), "undo")
        for _ in range(count):
            self._positions.pop()
            self._undone.append(self.moves.pop())

    def redo(self, count: int = 1) -> None:
        _require(count, len(self._undone), "redo")
        for _ in range(count):
            self.make(self._undone[-1])

    def restart(self) -> None:
        """Go back to the deal's first position. The moves can be redone."""
        self.undo(len(self.moves))


def _require(wanted: int, there: int, verb: str) -> None:
    if wanted > there:
        amount = {0: "is no move", 1: "is only 1 move"}.get(there, f"are only {there} moves")
        raise IllegalMoveError(f"there {amount} to {verb}")
