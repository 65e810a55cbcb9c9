import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from terrace_cli.coach import hindsight as reviewer
from terrace_cli.coach.hindsight import narrowing
from terrace_cli.files.load import load_record
from terrace_cli.game.moves import written_move
from terrace_cli.show.board.narration import move_words
from terrace_cli.show.coach.review import hindsight_text
from terrace_cli.solver.answers import Solution, Verdict
from terrace_cli.solver.solve import solve
from tests.coach.boards import RIGHT_JACK, SMALL, TWO_JACKS, WRONG_JACK
from tests.strategies import records


def hindsight(result):
    return {key: result.json[key] for key in ("move_number", "move", "instead", "certain")}


def test_names_the_fatal_move_and_one_that_wins(terrace, puzzle):
    path = puzzle("w t2", WRONG_JACK, "QS f")
    answer = hindsight(terrace("review", path, "--format", "json"))
    assert answer | {"instead": "any"} == {
        "move_number": 2,
        "move": str(WRONG_JACK),
        "instead": "any",
        "certain": True,
    }
    assert terrace("review", path).out.endswith(
        "With hindsight, knowing every card\n"
        f"The game was lost at move 2 of 3, {move_words(WRONG_JACK)}.\n"
        f"In its place, {move_words(written_move(answer['instead']))} still wins.\n"
    )
    assert terrace("solve", puzzle("w t2", answer["instead"])).out.startswith("Winnable")


def test_a_deal_that_could_never_be_won(terrace):
    hopeless = TWO_JACKS.replace("KD TC JH", "TC JH KD")
    answer = hindsight(terrace("review", "-", "--format", "json", stdin=hopeless))
    assert answer == {"move_number": 0, "move": None, "instead": None, "certain": True}
    assert "could never be won" in terrace("review", "-", stdin=hopeless).out


def test_a_game_with_no_fatal_move(terrace, puzzle, pytestconfig):
    answer = hindsight(terrace("review", puzzle(RIGHT_JACK), "--format", "json"))
    assert answer == {"move_number": None, "move": None, "instead": None, "certain": True}
    assert "can still be won" in terrace("review", puzzle(RIGHT_JACK)).out
    won = pytestconfig.rootpath / "replays/balcony-won.yaml"
    assert "hindsight" not in terrace("review", won, "--effort=quick", "--jobs=1").out


def test_an_unsettled_end_is_not_called_winnable(terrace):
    args = "review", "-", "--budget", 1
    assert terrace(*args, "--format", "json", stdin="seed: 1").json["certain"] is False
    assert "--budget 10" in terrace(*args, stdin="seed: 1").out


def test_an_unsettled_position_before_the_move_is_owned_up_to(monkeypatch, puzzle):
    record = load_record(puzzle("w t2", WRONG_JACK))

    def weak_solver(position, budget, on_progress):
        verdict = Verdict.UNWINNABLE if position == record.end else Verdict.UNKNOWN
        return Solution(verdict, (), budget, 0)

    monkeypatch.setattr(reviewer, "solve", weak_solver)
    *_, found = narrowing(record, 7)
    assert (found.move_number, found.instead, found.certain) == (2, None, False)
    assert "may have been lost sooner" in hindsight_text(found, 7)


@settings(max_examples=15)
@given(records(st.just(SMALL), max_moves=90))
def test_a_certain_review_is_borne_out_by_the_solver(record):
    (*_, found), positions = narrowing(record, 3000), record.positions()
    if found.move_number is None:
        assert solve(record.end, 3000).verdict is not Verdict.UNWINNABLE
        return
    assert solve(positions[found.move_number], 3000).verdict is Verdict.UNWINNABLE
    if found.instead:
        better = positions[found.move_number - 1].after(found.instead)
        assert solve(better, 3000).verdict is not Verdict.UNWINNABLE


@pytest.mark.parametrize(
    ("text", "code"), [("seed: 1\nmoves: [w-f]", "illegal-move"), ("", "not-a-deal")]
)
def test_a_faulty_file_is_reported(terrace, text, code):
    result = terrace("review", "-", stdin=text)
    assert (result.code, result.out) == (1, "")
    assert code in result.err


def test_ctrl_c_gives_what_is_known_so_far(terrace, monkeypatch, puzzle):
    def interrupted_at_third(position, budget, on_progress, searches=iter(range(2))):  # noqa: B008
        if next(searches, None) is None:
            raise KeyboardInterrupt
        return solve(position, budget)

    monkeypatch.setattr(reviewer, "solve", interrupted_at_third)
    result = terrace("review", puzzle("w t2", WRONG_JACK, "QS f"))
    assert result.code == 130
    assert "could still be won after move 1 and it could not be won after move 3." in " ".join(
        result.out.split()
    )
