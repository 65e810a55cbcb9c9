"""A file's claim that a deal can or cannot be won, which it takes the solver to check."""

from typing import NamedTuple

from terrace_cli.files.findings import Fault
from terrace_cli.files.nodes import Node
from terrace_cli.files.problems import Code
from terrace_cli.files.source import Source
from terrace_cli.game.position import Position


class Claim(NamedTuple):
    start: Position
    winnable: bool
    source: Source
    node: Node | None
    """None where the file is silent, and the command line makes the claim."""

    def refuted(self, evidence: str | None) -> Fault:
        claimant = "the file" if self.node else "--winnable"
        if self.winnable:
            message = f"this deal cannot be won, but {claimant} expects that it can"
        else:
            message = f"this deal can be won, but {claimant} expects that it cannot"
        message += f"; {evidence}" if evidence else ""
        return Fault(Code.EXPECTATION, message, self.source, self.node)

    def unsettled(self, budget: int) -> Fault:
        message = (
            f"the solver could not tell within its budget of {budget:,} whether this deal can be "
            "won; raise --budget, or add moves that win"
        )
        return Fault(Code.UNSETTLED, message, self.source, self.node)
