"""What a puzzle's page holds: its task, its answer, and its reply to every move."""

from dataclasses import replace
from functools import reduce

import pytest

from terrace_cli.course.catalogue import COURSE_FOLDER, read_lessons
from terrace_cli.course.puzzle_tree import MOST_POSITIONS, puzzle_tree
from terrace_cli.errors import TerraceError
from terrace_cli.files.load import load_game, load_record
from terrace_cli.game.ending import Status
from terrace_cli.game.moves import DRAW
from terrace_cli.game.position import Position
from terrace_cli.game.record import Deal, Record
from terrace_cli.game.rules.games import GAMES
from terrace_cli.show.page import puzzle_page
from tests.conftest import ROOT
from tests.page.games import (
    EVERY_PUZZLE,
    EXERCISE,
    data_of,
    followed,
    generated_puzzles,
    hidden,
    puzzle,
    replay,
    shipped_puzzles,
    words_of,
)
from tests.page.verdicts import check_reply, kinds_of, move_between

LOST = f"{{deal: '{ROOT}/deals/endgame.yaml', moves: [JD f]}}"


def first_replies(page):
    """The tone and the words of the reply to each first move, by its piles."""
    data = data_of(page)["puzzle"]
    return {
        f"{source}-{target}": (tone, " ".join(data["sentences"][each] for each in words))
        for source, target, tone, words, _, _ in data["positions"][0]["moves"]
    }


@pytest.mark.slow
@pytest.mark.parametrize("record", shipped_puzzles())
def test_every_move_of_a_shipped_puzzle_gets_the_solvers_verdict(record):
    check_every_move(record)


@pytest.mark.slow
@pytest.mark.parametrize("record", generated_puzzles())
def test_every_move_of_a_generated_puzzle_gets_the_solvers_verdict(record, monkeypatch):
    if not EVERY_PUZZLE:
        monkeypatch.setattr("terrace_cli.show.page.puzzle.MOST_POSITIONS", 20)
    check_every_move(record)


def check_every_move(record):
    page = puzzle_page(record)
    assert len(page.encode()) < 400_000
    data = data_of(page)["puzzle"]
    assert len(data["positions"]) <= MOST_POSITIONS
    reached, waiting = {0: record.end}, [0]
    while waiting:
        fork, position = data["positions"][waiting[-1]], reached[waiting.pop()]
        if "finish" in fork:
            continue
        moves = [move_between(position, *move[:2]) for move in fork["moves"]]
        assert kinds_of(position, moves) == kinds_of(position, position.legal)
        for move, (_, _, tone, (heading, _), number, _) in zip(moves, fork["moves"], strict=True):
            after = position.after(move)
            assert (tone == "right") == (number is not None)
            if number in reached:
                assert reached[number] == after
                continue
            check_reply(after, tone, data["sentences"][heading])
            if number is not None:
                reached[number] = after
                waiting.append(number)
    assert len(reached) == len(data["positions"])


def solved_by_hints(tree, position):
    """The position that the hints lead to, with its finish."""
    for _ in tree.forks:
        fork = tree.forks[position]
        if fork.finish is not None:
            return reduce(Position.after, fork.finish, position)
        position = position.after(fork.way[0])
    pytest.fail("the hints go in circles")


def test_from_every_position_the_hints_lead_to_a_win():
    tree = puzzle_tree(puzzle("10-court-cards").deal)
    assert {solved_by_hints(tree, position).status for position in tree.forks} == {Status.WON}


@pytest.mark.slow
@pytest.mark.parametrize("lesson", read_lessons(str(COURSE_FOLDER)), ids=lambda each: each.name)
def test_from_every_position_of_an_exercise_the_hints_lead_to_its_goal(lesson):
    for exercise in lesson.exercises:
        tree = puzzle_tree(exercise.deal, exercise, most_positions=20)
        assert all(exercise.goal.is_reached(solved_by_hints(tree, each)) for each in tree.forks)


def test_a_page_that_would_be_too_large_follows_fewer_lines(monkeypatch):
    record = puzzle("02-not-so-fast")
    whole = puzzle_page(record)
    monkeypatch.setattr("terrace_cli.show.page.puzzle.LARGEST_PAGE", len(whole.encode()))
    smaller = puzzle_page(record)
    assert len(smaller.encode()) < len(whole.encode())
    assert "still wins" in str(data_of(smaller)["puzzle"]["sentences"])


def test_a_move_that_the_solver_cannot_settle_is_not_called_wrong(monkeypatch):
    monkeypatch.setattr("terrace_cli.course.puzzle_tree.TREE_BUDGET", 0)
    replies = first_replies(puzzle_page(Record(replace(puzzle("10-court-cards").deal, claims=()))))
    unjudged = [tone for tone, words in replies.values() if "may be sound" in words]
    assert set(unjudged) == {"aside"}


def test_the_authors_answer_comes_before_the_coachs():
    page = puzzle_page(hidden("{wins: [5D t4-t1], loses: [6S f]}"))
    replies = first_replies(page)
    assert replies["t4-t1"] == ("right", "Good. That is the author's answer.")
    assert replies["t1-f"][0] == "wrong"
    assert "The author's move is 5♦ from t4 onto 6♠." in words_of(page)
    assert "Why 6♠ from t1 to a foundation loses" in words_of(page)


def test_the_coach_gives_no_answer_that_the_file_proves_to_lose():
    replies = first_replies(puzzle_page(hidden("{loses: [6S f]}")))
    assert replies["t1-f"][0] == "wrong"
    [answer] = (piles for piles, (tone, _) in replies.items() if tone == "right")
    start = hidden("{}").end
    check_reply(start.after(move_between(start, *answer.split("-"))), "right", "")


@pytest.mark.parametrize(
    ("claims", "words"),
    [
        ("{wins: [6S f]}", 'is listed under "wins", but it loses'),
        ("{loses: [5D t4-t1]}", 'is listed under "loses", but it wins'),
        ("{wins: [JH t1]}", 'a line under "wins" cannot be played'),
    ],
)
def test_a_false_claim_is_not_published(claims, words):
    with pytest.raises(TerraceError, match=words):
        puzzle_page(hidden(claims))


def test_an_exercise_that_forbids_drawing_offers_no_draw():
    text = EXERCISE.replace("QH, KS]", "QH], stock: KS").replace("risky: [QH t5]", "may-draw: MAY")
    for may_draw in (True, False):
        game = load_game(text.replace("MAY", str(may_draw)))
        tree = puzzle_tree(game.record.deal, game.exercise, most_positions=0)
        assert (DRAW in tree.forks[tree.start].rulings) == may_draw


def test_an_exercise_has_its_goal_and_its_authors_words():
    game = load_game(EXERCISE)
    page = puzzle_page(game.record, game.exercise)
    replies, data = first_replies(page), data_of(page)["puzzle"]
    assert "Goal: empty the reserve." in words_of(page)
    assert replies["t1-f"] == ("wrong", "K♥ from t1 to a foundation loses. A T & warning.")
    assert replies["t4-t5"] == ("aside", "Q♥ from t4 onto K♠ is risky. A T & warning.")
    assert data["sentences"][data["positions"][0]["hints"][0]] == "An <idea>."
    assert "A moral." in data["sentences"]


@pytest.mark.parametrize(
    ("make_record", "words"),
    [
        (lambda: puzzle("01-two-red-tens"), "Why 10♦ from t3 to a foundation loses"),
        (lambda: Record(Deal.of_seed("wood", GAMES["wood"], 1)), "The coach's move is"),
        (followed, "Find the best move."),
        (lambda: replay("balcony-won"), "The game is won."),
        (lambda: replay("balcony-lost"), "It cannot be won: "),
        (lambda: load_record(LOST), "It cannot be won: "),
    ],
)
def test_any_position_has_a_page(make_record, words):
    assert words in words_of(puzzle_page(make_record()))


@pytest.mark.parametrize(
    "make_record", [lambda: puzzle("01-two-red-tens"), lambda: load_record(LOST)]
)
def test_a_page_without_its_answer_holds_no_verdict(make_record, monkeypatch):
    monkeypatch.delattr("terrace_cli.show.page.puzzle.puzzle_tree")
    page = puzzle_page(make_record(), with_answer=False)
    data = data_of(page)
    assert (data.keys(), len(data["diagrams"])) == ({"names", "lines", "diagrams"}, 1)
    assert "Can this position be won? If so, how?" in words_of(page)
