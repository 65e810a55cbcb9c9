"""The games that the tests make pages of."""

import html
import json
import os
import re
from functools import cache
from pathlib import Path

from terrace_cli.coach.answers import Effort
from terrace_cli.coach.review import review
from terrace_cli.files.load import InputFile, load_record
from terrace_cli.game.moves import DRAW, REDEAL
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

ANNOTATED = """{game: balcony, foundations: [AH], tableau: [9S, 8H, 7C, 2S, KD, KC, 4D], fill: 1,
  moves: [{move: 8H t1!, note: "<b>Room</b> for 7♣", instead: [
    [{move: "7C t2?", note: Too soon., instead: [[2S f]]}, draw, draw]]},
  7C t1]}""".replace("\n", "")
EXERCISE = """{midgame: true, base: A, foundations: rest, reserve: TC KD JC,
  tableau: [KH, TD, QS JH, QH, KS], expect: {wins: ["TD f, JC f, KD f, TC f"], loses: [KH f]},
  lesson: {goal: {reserve: 0}, risky: [QH t5], idea: An <idea>., warning: A T & warning.,
  moral: A moral.}}""".replace("\n", "")
HIDDEN = """{game: balcony, midgame: true, base: Q, foundations: rest, reserve: 9D 2C AH TS KC TD,
  tableau: [7D 6S, 9S, TC 9H 8C, 6C 5D, 5S 4H 3S, JH, 8D 7C],
  waste: TH 9C 3D 6H 8S JC 8H 6D 7S JS JD, stock: 4C 7H 2H, expect: CLAIMS}""".replace("\n", "")
EVERY_PUZZLE = bool(os.environ.get("TERRACE_EVERY_PUZZLE"))
"""Whether to check every puzzle whole, which takes minutes."""
GENERATED = Path(__file__).with_name("generated.yaml")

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


def up_to_a_redeal():
    record = replay("queen-of-italy-lost")
    return first_moves(record, record.moves.index(REDEAL) + 8)


def hidden(claims):
    return load_record(HIDDEN.replace("CLAIMS", claims))


def annotated():
    return load_record(ANNOTATED)


def shipped_puzzles():
    return [load_record(path) for path in sorted((ROOT / "deals" / "puzzles").glob("*.yaml"))]


def generated_puzzles():
    """Ten for each of five games, from `terrace generate --puzzle --seed 100001 --count 10`."""
    return [game.record for game in InputFile(str(GENERATED)).games()]


def data_of(page):
    """What a page holds for its script."""
    return json.loads(re.search("data-json='([^']*)'", page)[1])


def words_of(page):
    """The text of a page, without its tags."""
    page = re.sub(r"(?s)<(style|script|svg)\b.*?</\1>", "", page)
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", page)).split())


def first_moves(record, count):
    return Record(record.deal, record.moves[:count])
