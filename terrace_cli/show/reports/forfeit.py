"""The report of a bot's forfeit, for `solve` and `survey`."""

from collections.abc import Mapping
from typing import Any

from terrace_cli.text import printable


def forfeit_text(bot: str, deal: str, answer: Mapping[str, Any]) -> str:
    """Return where and how `bot` failed, with any traceback. `answer` is its JSON for `deal`."""
    move_number = len(answer.get("moves", ())) + 1
    lines = [
        f"{bot} forfeited {deal} at move {move_number}: it {answer['reason']}.",
        *str(answer.get("traceback", "")).splitlines(),
    ]
    return "\n".join(map(printable, lines))
