"""Find the bounds between the grades of each game: python -m training.grades [GAME]..."""

import json
import sys
from itertools import islice

from terrace_cli.game.record import Deal
from terrace_cli.game.rules.games import GAMES
from terrace_cli.picks.deal_filter import DealFilter
from terrace_cli.picks.grades import BOUNDS_FILE, ease_of
from terrace_cli.picks.search import find_deals

DEALS = 180
# Except in Redheads, few deals need more, and they would take most of the time.
BUDGET = 50_000


def bounds_of(game: str) -> list[dict[str, int]]:
    first = Deal.of_seed(game, GAMES[game], 1)
    deals = islice(find_deals(first, DealFilter(budget=BUDGET), jobs=1), DEALS)
    eases = sorted(ease_of(deal.start) for deal in deals)
    return [eases[DEALS * third // 3]._asdict() for third in (1, 2)]


if __name__ == "__main__":
    bounds = json.loads(BOUNDS_FILE.read_bytes())
    for game in sys.argv[1:] or GAMES:
        bounds[game] = bounds_of(game)
        rows = (f" {json.dumps(name)}: {json.dumps(row)}" for name, row in bounds.items())
        BOUNDS_FILE.write_text("{\n" + ",\n".join(rows) + "\n}\n")
