"""The words of `terrace drill`."""

from datetime import timedelta

from terrace_cli.coach.reasons.reason import ReasonCode
from terrace_cli.play.scene import Drilling
from terrace_cli.text import plural

HOW_TO_DRILL = (
    'You went wrong in each of these positions. Any sound move passes, and "hint" helps a little '
    "at a time."
)
PUZZLES_INSTEAD = (
    'No mistake of yours is on record, so here is an easy puzzle; "new" sets another. They do '
    "not count in your statistics."
)
NO_PUZZLE_EITHER = (
    "No mistake of yours is on record, and this game gives hardly any puzzles to set instead. "
    "Finish a game of it, and its mistakes become your drills."
)
BEGUN_AFRESH = "Every drill is new again."
TAKEN_BACK = "Your answer is taken back, and does not count."


def task(state: Drilling) -> str:
    place = f"Drill {state.rank} of {state.total}, from your game of {state.played_on}"
    return f'{place}: find a sound move ("d" draws), or "skip".'


def way_on(wait: timedelta | None, *, is_last: bool) -> str:
    back = f"This drill comes back in {wait_text(wait)}. " if wait else ""
    return f'{back}"why" shows how the game\'s move fails, and {_enter(is_last)}.'


def set_aside(*, is_last: bool) -> str:
    return f'This drill will not be set again. "undo" takes that back, and {_enter(is_last)}.'


def _enter(is_last: bool) -> str:
    return "Enter leaves" if is_last else "Enter goes on"


def reviewing(count: int, unreviewed: int) -> str:
    if count == unreviewed:
        return f"Reviewing {plural(count, 'game')}."
    return f'Reviewing {count} of {unreviewed:,} games; "terrace stats --skill" reviews more.'


def nothing_due(wait: timedelta | None) -> str:
    if wait is None:
        return "You have set every drill aside; --reset brings them back."
    return f"No drill is due; the next is in {wait_text(wait)}. --all sets them now."


def none_found(kind: ReasonCode | None) -> str:
    which = f" of the kind {kind}" if kind else ""
    return f"By what could be seen, you made no mistake{which} there."


def wait_text(wait: timedelta) -> str:
    """Return a wait of minutes or of calendar days: "10 minutes", "2 days"."""
    minutes = max(round(wait / timedelta(minutes=1)), 1)
    return plural(wait.days, "day") if wait.days else plural(minutes, "minute")
