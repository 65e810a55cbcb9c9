"""The coach's words: every fact has them, and a reader can check them on the board."""

import ast
from dataclasses import replace
from itertools import islice
from pathlib import Path
from string import Formatter

import pytest

import terrace_cli
from terrace_cli.coach.answers import Analysis, Chance, Mistake, Severity
from terrace_cli.coach.reasons.reason import NO_REASON, Idea
from terrace_cli.game.cards import RANKS
from terrace_cli.game.moves import DRAW, RESERVE, STOCK, WASTE, written_move
from terrace_cli.game.rules.games import GAMES
from terrace_cli.show.board.narration import loss_report, run_words
from terrace_cli.show.coach.advice import chance_text
from terrace_cli.show.coach.phrases import PHRASES
from terrace_cli.show.coach.phrasing import phrase, sentence, with_cards_in_sight
from terrace_cli.show.coach.review import account_text, cost_points, luck_note
from terrace_cli.show.style import Style
from terrace_cli.solver.facts import AnyOf, Fact, locate, move_fact
from terrace_cli.solver.unwinnable import why_unwinnable
from tests.coach.boards import board
from tests.coach.sight import explanations, faults
from tests.coach.strandings import GAMES_THAT_STRAND, check_words, strandings

TWINS = board(
    reserve="QH 5C QH 9D 7S",
    tableau="9D | 8H | KC",
    foundations="AS",
    waste="6H 3D 6H 2C 2S 4D 3D",
    stock="JS 8H JS",
    redeals_used=1,
)
DEEP_WASTE = board(tableau="KC", foundations="AS", waste="AD" + " 5C 6C 7C" * 9).view


def source_trees():
    paths = Path(terrace_cli.__file__).parent.rglob("*.py")
    texts = (path.read_text(encoding="utf-8") for path in paths if path.name != "phrases.py")
    return [ast.parse(text) for text in texts if "Fact(" in text]


def test_every_fact_has_a_phrase_for_its_details_and_every_phrase_is_used():
    nodes = [node for tree in source_trees() for node in ast.walk(tree)]
    calls = [n for n in nodes if isinstance(n, ast.Call) and getattr(n.func, "id", "") == "Fact"]
    for call in calls:
        if isinstance(code := call.args[0], ast.Constant):
            fields = {name for _, name, _, _ in Formatter().parse(PHRASES[code.value]) if name}
            given = {keyword.arg for keyword in call.keywords}
            assert fields <= given or None in given, code.value  # None stands for **details
    strings = {node.value for node in nodes if isinstance(node, ast.Constant)}
    assert set(PHRASES) - strings - set(Idea) == set()
    assert set(Idea) <= set(PHRASES)


@pytest.mark.parametrize(
    ("place", "index", "words"),
    [
        (2, 0, "K♣"),
        (0, 0, "9♦ on t1"),
        (RESERVE, 3, "the reserve's 9♦"),
        (RESERVE, 0, "the reserve's Q♥ (5th from the top)"),
        (RESERVE, 2, "the reserve's Q♥ (3rd from the top)"),
        (WASTE, 6, "3♦ in the waste (on top)"),
        (WASTE, 1, "3♦ in the waste (2nd from the bottom)"),
        (WASTE, 0, "6♥ in the waste (at the bottom)"),
        (STOCK, 0, "J♠ in the stock (next to be drawn)"),
        (STOCK, 2, "J♠ in the stock (3rd to be drawn)"),
        (1, 0, "8♥ on t2"),
    ],
)
def test_a_card_comes_with_as_much_of_its_place_as_tells_it_from_its_twins(place, index, words):
    assert phrase(Fact("to-uncover", card=locate(TWINS, place, index))) == f", to uncover {words}"


def test_a_twin_in_a_hidden_stock_is_not_given_away():
    assert locate(replace(TWINS, redeals_used=0), 1).twins == ()


def test_the_second_of_two_copies_is_the_other_one():
    fact = Fact("saves-place", card=locate(TWINS, 0), rival=locate(TWINS, RESERVE, 3))
    assert phrase(fact).endswith("for the other 9♦ in the reserve")


def test_a_page_can_spell_a_ten_as_10():
    position = board(tableau="TD | JS", foundations="AS")
    ranks = [rank.replace("T", "10") for rank in RANKS]
    fact = Fact("keeps-host", card=locate(position, 0), kind=AnyOf(position.tableau[0]))
    assert sentence(fact, ranks) == "Keeps 10♦ on t1, where it can take a 10♦."
    assert phrase(move_fact(position, written_move("TD t1-t2")), ranks) == "10♦ from t1 to t2"


def test_a_stranding_names_every_card_that_needs_a_foundation():
    position = board(reserve="3C 9H 5C", foundations="AS 2H | AC 2D 3S 4H 5S")
    assert sentence(why_unwinnable(position.view)) == (
        "The reserve's 5♣ and 3♣ need 2 foundations of chain Y, and only 1 is low enough (the one "
        "at 2♥). Each lies over one that is lower or equal, counting up from A, "
        "so no two can share a foundation."
    )


@pytest.mark.parametrize("game", GAMES_THAT_STRAND)
def test_the_cards_of_a_warning_can_be_found_on_the_board(game):
    for position in islice(strandings(game, first_seed=1), 4):
        check_words(why_unwinnable(position.view), position)


@pytest.mark.slow
@pytest.mark.parametrize(("game", "seed"), [("signora", 11), ("balcony", 8), ("terrace", 12)])
def test_the_cards_of_every_explanation_in_a_game_can_be_found_on_the_board(game, seed):
    told = list(explanations(game, GAMES[game], seed, hint_every=4))
    assert [found for _, fact, view in told if (found := faults(fact, view))] == []
    assert {"hint", "why"} <= {kind for kind, _, _ in told}


def test_the_check_catches_a_card_that_is_hidden_or_not_told_from_its_twin():
    for place, index in (0, 0), (RESERVE, 0):
        vague = replace(locate(TWINS, place, index), twins=())
        assert faults(Fact("to-uncover", card=vague), TWINS.view)
    assert faults(Fact("authors-words", text="A♦ in the waste needs it"), DEEP_WASTE)
    assert faults(Fact("authors-words", text="KC t1-f"), DEEP_WASTE)


def test_a_card_that_the_board_cuts_off_is_shown_under_its_explanation():
    def lines(index):
        fact = Fact("uncovers", card=locate(DEEP_WASTE, WASTE, index))
        return with_cards_in_sight("So.", fact, DEEP_WASTE, Style(ascii=True)).splitlines()

    assert lines(-1) == ["So."]
    assert lines(0)[1].split()[:2] == ["waste", "AD"]


def test_a_loss_names_the_top_cards_that_have_nowhere_to_go():
    end = board(reserve="8C", tableau="KC", foundations="AS", redeals_used=1).view
    assert "the reserve's top card (8♣) has nowhere to go" in loss_report(end)


def test_a_run_of_moves_is_labelled_by_what_it_does():
    moves = [DRAW, DRAW, written_move("9C w-t1"), written_move("2H t2-f")]
    assert (run_words(moves), run_words(moves[:1])) == ("2 draws, 1 built, 1 home", "1 draw")


@pytest.mark.parametrize(
    ("value", "margin", "words"),
    [
        (0.643, 0.07, "about 65% (57% to 71%)"),
        (0.643, 0.03, "about 64% (61% to 67%)"),
        (0.95, 0.08, "about 95% (87% to 100%)"),
        (0.99, 0.08, "91% to 100%"),
        (0.002, 0.02, "0% to 2%"),
        (1, 0, "100%"),
    ],
)
def test_a_chance_stays_within_0_to_100(value, margin, words):
    assert chance_text(Chance(value, margin)) == words


def blundered(*values, cost):
    """An analysis with these chances, whose first move is a blunder."""
    chances = tuple(Chance(value, 0.02) for value in values)
    after = Chance(values[0] - cost, 0.02)
    judged = chances[0], after, 0.05, Severity.BLUNDER, NO_REASON
    mistake = Mistake(TWINS.view, DRAW, (DRAW,), *judged, move_number=1)
    return Analysis(chances, (cost, *[0.0] * (len(values) - 2)), (mistake,), is_rough=False)


@pytest.mark.parametrize(
    ("values", "words"),
    [
        ((0.9, 0.92), "gave all of the loss back"),
        ((0.9, 0.1, 0.1, 0.7, 0.1), "gave most of the loss back"),
        ((0.9, 0.1, 0.2, 0.9), ""),
        ((0.9, 0.1), ""),
    ],
)
def test_a_review_says_when_the_next_card_gave_a_loss_back(values, words):
    analysis = blundered(*values, cost=0.8)
    note = luck_note(analysis, analysis.mistakes[0])
    assert (words in note, bool(note)) == (True, bool(words))


def test_a_review_says_how_mistakes_can_cost_more_than_there_was():
    analysis = blundered(0.5, 0.1, 0.9, 0.1, cost=0.4)._replace(costs=(0.4, 0, 0.8))
    assert account_text(analysis).endswith(
        "which cost 120 points (a fall from 60% to 50% is 10 points). Every other rise and fall "
        "is the luck of the cards, which gave you 80 points in all."
    )


def test_a_cost_stays_within_0_to_100():
    [mistake] = blundered(0.99, 0.01, cost=0.98).mistakes
    assert cost_points(mistake) == "about 98 points (93 to 100)"


def test_a_king_is_said_to_go_on_an_ace():
    position = board(tableau="2C KD", foundations="5S")
    hosts = AnyOf(position.rules.tableau.above(position.top(0)))
    fact = Fact("under", pile=0, card=locate(position, 0), kind=hosts, home=None)
    assert phrase(fact).endswith("no pile ends in a black A (a king goes on an ace)")
