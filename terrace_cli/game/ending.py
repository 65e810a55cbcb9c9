"""Telling whether a game is over."""

from __future__ import annotations

from collections import Counter, deque
from collections.abc import Hashable
from enum import StrEnum
from typing import TYPE_CHECKING

from terrace_cli.game.moves import DRAW, is_tableau

if TYPE_CHECKING:
    from terrace_cli.game.position import Position

# Sixteen open piles can be rearranged almost without end. Past this, the game counts as playing.
MAX_ARRANGEMENTS = 2_000


class Status(StrEnum):
    PLAYING = "playing"
    WON = "won"
    LOST = "lost"


def status_of(position: Position) -> Status:
    if position.score == position.rules.card_count:
        return Status.WON
    if position.refusal(DRAW) is None or _can_go_on(position):
        return Status.PLAYING
    return Status.LOST


def _can_go_on(start: Position) -> bool:
    """Whether moving cards about the tableau can lead to a fill or to any other kind of move."""
    seen = {_arrangement(start)}
    waiting = deque([start])
    while waiting:
        position = waiting.popleft()
        if not all(is_tableau(move.source) and is_tableau(move.target) for move in position.legal):
            return True
        for following in map(position.after, position.legal):
            if _undealt(following) < _undealt(start) or len(seen) > MAX_ARRANGEMENTS:
                return True
            if (arrangement := _arrangement(following)) not in seen:
                seen.add(arrangement)
                waiting.append(following)
    return False


def _undealt(position: Position) -> int:
    return len(position.reserve) + len(position.waste) + len(position.stock)


def _arrangement(position: Position) -> Hashable:
    """The tableau, whatever the order of its piles."""
    return frozenset(Counter(position.tableau).items())
