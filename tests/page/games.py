"""The games that the tests make pages of."""

from functools import cache

from terrace_cli.coach.answers import Effort
from terrace_cli.coach.review import review
from terrace_cli.files.load import load_record
from terrace_cli.game.moves import DRAW
from terrace_cli.game.record import Deal, Record
from terrace_cli.game.rules.games import GAMES
from terrace_cli.players.simple import SimplePlayer
from terrace_cli.show.page import review_page
from tests.conftest import ROOT
from tests.play.games import recorded

FOLLOWED = """{
  reserve: QD 6C 9C 5H AD TD 8S 4H 5C 8H 3H, tableau: [JC, 8C, QC, AH], stock: unknown,
  moves: [AH f shows QC 5D 7H JD KH 9D, draw 2C, 2C f, 3H f, draw TH, TH t1]}""".replace("\n", "")

# The second move sends the wrong jack home, which strands a card in the reserve.
BLUNDERED = f"{{deal: '{ROOT / 'deals' / 'endgame.yaml'}', moves: [w t2, JD f, QC f, KH f]}}"
BLUNDER = 2

replay = cache(recorded)


def puzzle(name):
    return load_record(ROOT / "deals" / "puzzles" / f"{name}.yaml")


def followed():
    return load_record(FOLLOWED)


@cache
def largest_game():
    """The first 100 moves of a game with the most decks, piles and reserve cards."""
    changes = {"decks": 4, "piles": 16, "reserve": 40, "draw": 2}
    deal = Deal.of_seed("signora", GAMES["signora"].changed(changes), 3)
    return Record(deal, SimplePlayer.CASUAL.play(deal.game, deal.start).moves[:100])


@cache
def blundered():
    return load_record(BLUNDERED)


@cache
def quick_review(record):
    return review(record, 2_000, effort=Effort.QUICK)


def page_of_review(record):
    return review_page(record, *quick_review(record))


def reviewed_page():
    return page_of_review(blundered())


def deep_waste():
    """A game of 200 draws, whose waste grows as deep as a waste can."""
    rules = GAMES["balcony"].changed({"decks": 4, "reserve": 0, "piles": 4})
    return Record(Deal.of_seed("balcony", rules, 1), (DRAW,) * 200)


def first_moves(record, count):
    return Record(record.deal, record.moves[:count])
