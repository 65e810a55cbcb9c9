"""Who is playing: a person at a terminal, a script, or a program that reads JSON."""

from dataclasses import dataclass

from terrace_cli.game.record import Deal
from terrace_cli.picks.kinds import Kind, kind_of_deal


@dataclass(frozen=True)
class Player:
    """The traits of whoever is playing."""

    is_at_terminal: bool = False
    """Whether the preferences apply, and lines come from the prompt or the screen."""
    has_record: bool = False
    """Whether games, lessons and drills are saved and counted."""
    is_coached: bool = False
    """Whether warnings, tips and hints by degrees are given without being asked for."""
    reads_json: bool = False
    """Whether every line is answered in JSON. Such a player is never asked a question."""

    def kind_of(self, deal: Deal, as_puzzle: bool | None) -> Kind:
        """Return the kind for a named deal. A script gets a puzzle only by `as_puzzle`."""
        return kind_of_deal(deal, as_puzzle if self.is_coached else bool(as_puzzle))


PERSON = Player(is_at_terminal=True, has_record=True, is_coached=True)
SCRIPT = Player()
PROGRAM = Player(reads_json=True)
