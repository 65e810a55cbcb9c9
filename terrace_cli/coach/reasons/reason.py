"""The types of the coach's explanations. Importing this module loads no search."""

from enum import StrEnum, auto
from typing import NamedTuple

from terrace_cli.game.cards import Pile
from terrace_cli.game.moves import Move
from terrace_cli.game.position import View
from terrace_cli.solver.facts import Fact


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


class Reason(NamedTuple):
    """Why a move is worse than the best one."""

    code: ReasonCode
    fact: Fact | None = None
    """What the move gives up, if a cause was found. It does not name the better move."""

    @property
    def cards(self) -> Pile:
        """The cards that the reason names, each once."""
        return self.fact.cards if self.fact else ()


NO_REASON = Reason(ReasonCode.UNEXPLAINED)


class Idea(StrEnum):
    """The thought behind a good move. Each is the code of a fact that names no card."""

    FINISH = auto()
    CHOOSE_BASE = auto()
    DELAY_BASE = auto()
    PLAY_RESERVE = auto()
    SERVE_RESERVE = auto()
    HOLD_BACK = auto()
    KEEP_HOST = auto()
    MAKE_SPACE = auto()
    KEEP_SPACE = auto()
    UNCOVER = auto()
    PREPARE = auto()
    SCORE = auto()
    EMPTY_WASTE = auto()
    AVOID_COVERING = auto()
    TURN = auto()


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
    note: Fact
    """The move, or a summary of the run. Its cards are located on `view`."""


class Refutation(NamedTuple):
    """How a game fails after a mistake."""

    steps: tuple[RefutationStep, ...]
    """The mistake, and then the natural way to play on."""
    cause: Fact
    """What is wrong after the last step."""
    is_supposed: bool = False
    """Whether the steps after the first rest on a supposed order of the hidden cards."""


class HintDegrees(NamedTuple):
    """Three hints for one move, each of which gives away more than the last."""

    idea: Fact
    card: Fact
    move: Fact
