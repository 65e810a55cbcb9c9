"""Strand the reserve by careless play, and check the cards that the warning names."""

from itertools import count
from random import Random

from terrace_cli.game.cards import CARD_FACE
from terrace_cli.game.moves import FOUNDATION, RESERVE, STOCK, WASTE
from terrace_cli.game.opening import deal
from terrace_cli.game.rules.games import GAMES
from terrace_cli.show.coach.phrasing import phrase
from terrace_cli.solver.reserve import stranded
from terrace_cli.solver.unwinnable import why_unwinnable
from tests.coach.claims import LOSSES, Case
from tests.coach.sight import faults

GAMES_THAT_STRAND = [name for name, rules in GAMES.items() if rules.reserve_only_to_foundations]


def strandings(game, first_seed):
    """Yield the position in which each deal's reserve comes to be stranded, for those that do."""
    for seed in count(first_seed):
        random, position = Random(seed), deal(GAMES[game], seed)
        while not stranded(position) and (move := careless_move(position, random)):
            position = position.after(move)
        if stranded(position):
            yield position


def careless_move(position, random):
    """Return a move home if there is one but the reserve's. A base is mostly a sound one."""
    home = [move for move in position.legal if move.target == FOUNDATION and move.source != RESERVE]
    if position.base is None and random.random() < 0.8:
        home = [move for move in home if not stranded(position.after(move))] or home
    onward = [move for move in position.legal if move.source in (WASTE, STOCK)]
    return random.choice(home or onward or [None])


class Stranded(Case):
    def __init__(self, position):
        self.before = self.after = position
        self.move = None


def check_facts(position):
    """Fail unless the warning's cards strand the reserve by themselves, and no fewer would."""
    warning = why_unwinnable(position.view)
    LOSSES.verify(warning, Stranded(position))
    return warning


def check_words(warning, position):
    """Fail unless the warning's words name just those cards, and each can be found on the board."""
    faces = [card.card.face for card in warning.located]
    assert CARD_FACE.findall(phrase(warning)) == faces
    assert faults(warning, position.view) == []
