"""Refutations, hints by degrees, and retries that last as long as the danger."""

import pytest

from terrace_cli.files.load import load_record
from terrace_cli.play import events
from terrace_cli.play.scene import Playing, Refuting, Retrying
from terrace_cli.storage.results import Help
from tests.files.helpers import loaded
from tests.play.games import ENDGAME, LOSE, ROOT, controller_for

PUZZLES = sorted((ROOT / "deals" / "puzzles").glob("*.yaml"))


def only(kind, happenings):
    (event,) = (event for event in happenings if isinstance(event, kind))
    return event


@pytest.fixture
def puzzle():
    return controller_for(load_record(ENDGAME), as_puzzle=True)


@pytest.mark.parametrize("path", PUZZLES, ids=lambda path: path.stem)
def test_why_steps_to_a_cause_and_returns_to_the_puzzle(path):
    record = load_record(path)
    controller = controller_for(record, as_puzzle=True)
    losing = dict(record.deal.claims)["loses"][0]
    assert only(events.LineRefused, controller.run(losing)).error.code == "losing-move"
    before = controller.scene.view
    shown = [only(events.RefutationShown, controller.run("why"))]
    boards = [controller.scene.view]
    while not shown[-1].cause:
        shown.append(only(events.RefutationShown, controller.submit("")))
        boards.append(controller.scene.view)
    total = len(shown)
    assert [each.state for each in shown] == [Refuting(n + 1, total) for n in range(total)]
    assert len({before, *boards}) == total + 1
    assert shown[-1].cause.located
    only(events.SlideshowClosed, controller.submit(""))
    assert (controller.scene.view, controller.scene.mode) == (before, Playing())


def test_a_solved_puzzle_offers_its_finish_which_is_stepped_through_and_left(sit):
    said = sit(PUZZLES[0], lines=["4 3", "watch", "", "b", "return"])
    _, solved, first, second, back, left, _ = said.split("\n> ")
    assert '"watch" steps through the finish' in " ".join(solved.split())
    assert ("Move 1 of" in first, "Move 2 of" in second, "Move 1 of" in back) == (True,) * 3
    assert "· move 2" in first and "You won!" not in first
    assert "You won!" in left


def test_the_finish_ends_on_the_won_board_and_is_forgotten_by_an_undo(puzzle):
    rest = only(events.PuzzleSolved, puzzle.run("JH f")).moves
    won = puzzle.scene.view
    shown = [only(events.StepTaken, puzzle.run("watch")).step.move]
    shown += [only(events.StepTaken, puzzle.submit("")).step.move for _ in rest[1:]]
    assert (tuple(shown), puzzle.scene.view) == (rest, won)
    only(events.SlideshowClosed, puzzle.submit(""))
    assert only(events.LineRefused, puzzle.run("undo, watch"))


def test_why_is_offered_after_a_losing_move_and_lasts_until_the_next_move(sit):
    said = sit(ENDGAME, "--puzzle", lines=["why", "1f", "why", "w2", "b", "w2", "why"])
    _, early, wrong, first_step, move, back, _, late, _ = said.split("> ")
    assert early == late == '"why" follows a hint, or a move that has just been shown to fail.\n'
    assert wrong.endswith('"why" shows how it fails.\n')
    assert "1 of 1: J♦ from t1" in first_step
    assert move.startswith("This board takes no moves")
    assert back.startswith("Back to where you were.")


def test_a_puzzles_hints_give_the_idea_the_card_and_then_the_move(puzzle):
    list(puzzle.run("w2"))
    hints = [only(events.HintDegreeGiven, puzzle.run("hint")) for _ in range(4)]
    assert [str(hint.text.cards) for hint in hints[:2]] == ["()", "(JH,)"]
    assert [hint.keys for hint in hints] == ["", "", "r", "r"]
    assert hints[2].text.code == "move-does"
    assert puzzle.scene.help == Help.SOLVER


def test_the_hints_start_again_in_another_position(puzzle):
    list(puzzle.run("hint, hint, hint, w2"))
    assert only(events.HintDegreeGiven, puzzle.run("hint")).keys == ""


def test_a_script_gets_a_puzzles_whole_hint(terrace):
    answer = terrace("play", ENDGAME, "--puzzle", "--format=json", stdin="hint").json_lines[-1]
    assert answer["hint"]["move"] in ("JH r-f", "QC w-t2")


def test_a_retry_is_not_solved_by_putting_the_choice_off():
    controller = controller_for(loaded(ENDGAME.read_text() + "moves: [1f, 1f, w2]"))
    list(controller.run("retry"))
    assert str(only(events.ChoicePostponed, controller.run("w2")).move) == "QC w-t2"
    assert isinstance(controller.scene.mode, Retrying)
    assert str(only(events.RetryFailed, controller.run("1f")).judgement.move) == "JD t1-f"
    note = only(events.RefutationShown, controller.run("why")).note
    assert str(note.cards[0]) == "JD"
    assert only(events.RetryEnded, controller.run("return, r")) == (1, 1)


def test_why_explains_a_mistake_on_the_analysis_board(sit, tmp_path):
    path = tmp_path / "lost.yaml"
    path.write_text(ENDGAME.read_text() + f"moves: [{LOSE}]")
    said = sit(path, "--step", lines=["mistake", "why"], command="replay")
    step = said.split("> ")[2]
    assert step.startswith("1 of 1: J♦ from t1")
    assert "score 98/104 · move 2" in step


def test_why_explains_whichever_came_last_of_a_hint_and_a_wrong_move(puzzle):
    list(puzzle.run("1f"))
    list(puzzle.run("hint"))
    assert only(events.LineRefused, puzzle.run("why"))  # which would give the move away
    list(puzzle.run("hint, hint"))
    told = only(events.HintDegreeGiven, puzzle.run("why")).text
    assert (told.code, told.details["plan"]) == ("hint-in-full", None)
    list(puzzle.run("1f"))
    assert only(events.RefutationShown, puzzle.run("why"))


def test_why_after_a_games_hint_tells_the_moves_that_the_coach_plans():
    controller = controller_for(load_record(ENDGAME))
    hinted = only(events.HintGiven, controller.run("hint"))
    told = only(events.HintDegreeGiven, controller.run("why"))
    assert told.keys == hinted.keys
    assert len(told.text.details["plan"].details["moves"]) == 4


def test_a_refutations_board_shows_the_cards_that_its_step_names(puzzle):
    list(puzzle.run("1f"))
    _, note, cause = only(events.RefutationShown, puzzle.run("why"))
    assert puzzle.scene.named == note.spots | cause.spots != frozenset()


def test_a_puzzle_solved_after_a_wrong_move_says_what_the_help_was(sit):
    assert "a losing move was taken back" in sit(ENDGAME, "--puzzle", lines=["1f", "r"])
