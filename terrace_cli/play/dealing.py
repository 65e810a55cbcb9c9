"""Which deal comes next when the player asks for a new one."""

from collections.abc import Generator
from dataclasses import dataclass

from terrace_cli.game.record import Deal, Record
from terrace_cli.game.rules import Rules
from terrace_cli.picks.deal_filter import MOST_MISSES, DealFilter, random_deal
from terrace_cli.picks.kinds import ORDINARY, Kind, kind_of_filter
from terrace_cli.play import events
from terrace_cli.play.arguments import CommandError
from terrace_cli.play.player import Player
from terrace_cli.play.session import Session


@dataclass
class Dealer:
    preferred: DealFilter | None = None
    """What the player's preferences ask of a deal, where the last game's kind asks nothing."""
    folder: list[Deal] | None = None
    """The deals that are still to be played, if a folder is being played."""
    as_puzzles: bool | None = None
    """Whether the player chose to play the folder's deals as puzzles."""

    def next_in_folder(self, player: Player) -> Session:
        if not self.folder:
            raise CommandError('that was the last deal to win here; "new GAME" deals another')
        deal = self.folder.pop(0)
        return Session(Record(deal), player.kind_of(deal, self.as_puzzles))

    def deal(
        self, game: str, rules: Rules, seed: int | None, last: Kind
    ) -> Generator[events.Event, None, Session]:
        """Return a new game of the same kind as `last`, from `seed` or a random seed.

        If the kind has a filter, the first deal from that seed on that passes it is taken.
        """
        deal = random_deal(game, rules) if seed is None else Deal.of_seed(game, rules, seed)
        if deal_filter := last.next_deal or self.preferred:
            from terrace_cli.picks.search import first_deal

            yield (search := events.SearchStarted())
            found = first_deal(deal, deal_filter, on_progress=search.counter(MOST_MISSES))
            deal = deal_filter.with_grade_shown(found)
            yield events.DealFound(deal.seed)
        return Session(Record(deal), kind_of_filter(last.next_deal) if last.next_deal else ORDINARY)
