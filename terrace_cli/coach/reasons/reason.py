"""The types that explain a mistake. Importing this module loads no search."""

from enum import StrEnum
from typing import NamedTuple

from terrace_cli.game.cards import Pile
from terrace_cli.game.moves import Move
from terrace_cli.game.position import View


class ReasonCode(StrEnum):
    """A kind of mistake. The values are stored and printed in JSON, so they never change."""

    STRANDED_CARD = "stranded-card"
    RESERVE_PLACE = "reserve-place"
    FOUNDATION_PLACE = "foundation-place"
    HOME_TOO_SOON = "home-too-soon"
    COVERED_CARD = "covered-card"
    TABLEAU_PLACE = "tableau-place"
    WASTED_SPACE = "wasted-space"
    MISSED_SPACE = "missed-space"
    EARLY_SPACE = "early-space"
    BURIED_CARD = "buried-card"
    EARLY_REDEAL = "early-redeal"
    POOR_BASE = "poor-base"
    SLOW_RESERVE = "slow-reserve"
    DEEP_WASTE = "deep-waste"
    LOST_ENDING = "lost-ending"
    UNEXPLAINED = "unexplained"

    @property
    def label(self) -> str:
        """The kind of mistake in a few words, for a list or a table."""
        return _LABELS[self]


_LABELS = {
    ReasonCode.STRANDED_CARD: "stranding a reserve card",
    ReasonCode.RESERVE_PLACE: "taking a reserve card's place",
    ReasonCode.FOUNDATION_PLACE: "sending the wrong card home",
    ReasonCode.HOME_TOO_SOON: "sending a card home too soon",
    ReasonCode.COVERED_CARD: "covering a card that is needed",
    ReasonCode.TABLEAU_PLACE: "building with the wrong card",
    ReasonCode.WASTED_SPACE: "wasting a space",
    ReasonCode.MISSED_SPACE: "missing a space",
    ReasonCode.EARLY_SPACE: "making a space too soon",
    ReasonCode.BURIED_CARD: "burying a playable card",
    ReasonCode.EARLY_REDEAL: "redealing too soon",
    ReasonCode.POOR_BASE: "choosing a poor base",
    ReasonCode.SLOW_RESERVE: "holding up the reserve",
    ReasonCode.DEEP_WASTE: "letting the waste grow",
    ReasonCode.LOST_ENDING: "misplaying the ending",
    ReasonCode.UNEXPLAINED: "no single cause",
}


class Reason(NamedTuple):
    """Why a move is worse than the best one."""

    code: ReasonCode
    text: str
    """A phrase with the move as its subject. It does not name the better move."""
    cards: Pile
    """The cards that the text names, each once."""


NO_REASON = Reason(ReasonCode.UNEXPLAINED, "", ())


class Outcome(NamedTuple):
    """How one rollout went. The sizes are taken once its last hidden card has been turned."""

    is_won: bool
    reserve_left: int
    waste_left: int


class Trial(NamedTuple):
    """The rollouts of two moves on one shuffle of the hidden cards."""

    stock: Pile
    after_move: Outcome
    after_better: Outcome

    @property
    def is_decisive(self) -> bool:
        """Whether the mistake loses on this shuffle, and the better move wins."""
        return self.after_better.is_won and not self.after_move.is_won


class RefutationStep(NamedTuple):
    """One move, or a run of moves that belong together."""

    moves: tuple[Move, ...]
    view: View
    """The board after the moves."""
    note: str
    """A whole sentence, which names the move or sums up the run."""


class Refutation(NamedTuple):
    """How a game fails after a mistake."""

    steps: tuple[RefutationStep, ...]
    """The mistake, and then the natural way to play on."""
    cause: str
    """What is wrong after the last step, in whole sentences."""
    cards: Pile
    """The cards that the cause names, each once."""


class HintDegrees(NamedTuple):
    """Three hints for one move, each a whole sentence that gives away more than the last."""

    idea: str
    card: str
    move: str
