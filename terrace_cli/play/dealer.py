"""Where the deal comes from when the player asks for a new one."""

import re
from collections.abc import Generator
from dataclasses import dataclass, replace

from terrace_cli.game.record import Deal
from terrace_cli.game.rules import Rules
from terrace_cli.play import events
from terrace_cli.play.commands import CommandError
from terrace_cli.play.session import random_seed
from terrace_cli.solver.picks.deal_filter import MOST_MISSES, DealFilter, Grade


@dataclass
class Dealer:
    deal_filter: DealFilter | None = None
    collection: list[Deal] | None = None
    """The deals of a folder that are still to be played."""

    def next_in_collection(self) -> Deal:
        if not self.collection:
            raise CommandError('that was the last deal to win here; "new GAME" deals another')
        return self.collection.pop(0)

    def deal(
        self, game: str, rules: Rules, seed: int | None
    ) -> Generator[events.Event, None, Deal]:
        deal = Deal.of_seed(game, rules, random_seed() if seed is None else seed)
        if self.deal_filter is None:
            return deal
        from terrace_cli.solver.picks.search import first_deal

        yield (search := events.Searching())
        deal = first_deal(deal, self.deal_filter, on_progress=search.counter(MOST_MISSES))
        yield events.ProvenWinnable(deal.seed)
        return with_grade(deal, self.deal_filter)


def wish_behind(deal: Deal) -> DealFilter | None:
    """The grade and kind that a game was picked for, as its title tells after a resume."""
    said = re.fullmatch(
        r"(?:daily )?(easy|medium|hard)? ?(deal|puzzle)(?: of [-0-9]+)?", (deal.title or "").lower()
    )
    if said and (said[1] or said[2] == "puzzle"):
        return DealFilter(Grade(said[1]) if said[1] else None, puzzle=said[2] == "puzzle")
    return None


def with_grade(deal: Deal, deal_filter: DealFilter) -> Deal:
    """A grade gives away that the deal can be won, so only one that was asked for is shown."""
    return (
        replace(deal, title=str(deal_filter).capitalize())
        if deal_filter.grade and not deal.title
        else deal
    )
