"""A finished game's review is made once, whoever asks for it."""

import pytest

from terrace_cli.coach import analysis, review
from tests.play.games import ENDGAME
from tests.skill.past import LOSE, lost_ending, outdate, store


@pytest.fixture
def made(monkeypatch):
    """The name of each part of a review that has been worked out."""
    names = []

    def spy(module, name):
        function = getattr(module, name)
        monkeypatch.setattr(
            module, name, lambda *args, **keys: names.append(name) or function(*args, **keys)
        )

    spy(analysis, "analyse")
    spy(review, "narrowing")
    return names


WHOLE = ["analyse", "narrowing"]


def test_the_command_the_prompt_the_board_and_the_page_share_one_review(
    terrace, sit, made, tmp_path
):
    name = store(lost_ending()).name
    first = terrace("review", name)
    assert "The game was lost at move 2" in first.out
    assert terrace("review", name) == first
    assert "The game was lost at move 2" in sit(name, lines=["review"])
    assert "Mistake 1 of 1" in sit(name, lines=["retry"])
    assert "Next is a mistake: move 2" in sit(name, "--step", lines=["m"], command="replay")
    sit(name, lines=[f"save {tmp_path / 'game.html'}"])
    assert "blunder" in (tmp_path / "game.html").read_text("utf-8").lower().partition("</style>")[2]
    assert made == WHOLE


def test_a_review_made_at_the_prompt_is_kept(terrace, sit, made):
    sit(ENDGAME, "--no-puzzle", lines=[*LOSE, "review"])
    assert terrace("review", "--format=json").json["move_number"] == 2
    assert made == WHOLE


def test_a_game_ends_and_the_next_begins_with_no_review(terrace, sit, made):
    sit(ENDGAME, "--no-puzzle", lines=[*LOSE, "new 1", "quit"])
    assert [game["result"] for game in terrace("saves", "--format=json").json] == ["lost"]
    assert made == []


@pytest.mark.parametrize(
    "damage", [None, lambda _: b"", lambda data: data[:20], lambda data: data[:-4] + b"xxxx"]
)
def test_a_review_that_is_outdated_or_damaged_is_made_again_once(terrace, home, made, damage):
    name = store(lost_ending()).name
    first = terrace("review", name, "--format=json")
    if damage:
        for path in home.glob("cache/*"):
            path.write_bytes(damage(path.read_bytes()))
    else:
        outdate()
    assert terrace("review", name, "--format=json") == first
    assert terrace("review", name, "--format=json") == first
    assert made == WHOLE * 2


def test_each_effort_and_budget_has_its_own_answer(terrace, made):
    name = store(lost_ending()).name
    for options in [[], ["--effort=quick"], ["--budget=500"]] * 2:
        assert terrace("review", name, *options).code == 0
    assert made == [*WHOLE, "analyse", "narrowing"]


def test_part_of_a_game_is_not_given_the_whole_game_s_review(terrace):
    name = store(lost_ending()).name
    assert terrace("review", name, "--format=json").json["move_number"] == 2
    assert terrace("review", name, "--to=1", "--format=json").json["move_number"] is None


def test_hindsight_that_was_stopped_is_not_kept(terrace, monkeypatch):
    name = store(lost_ending()).name

    def interrupt(*_):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr("terrace_cli.coach.hindsight.solve", interrupt)
        assert "So far, nothing is settled" in terrace("review", name).out
    assert "The game was lost at move 2" in terrace("review", name).out


def test_a_file_that_is_no_saved_game_leaves_nothing_behind(terrace, home):
    assert terrace("review", ENDGAME).code == 0
    assert list(home.iterdir()) == []


def test_a_review_is_deleted_with_its_game(terrace, home):
    name = store(lost_ending()).name
    terrace("review", name)
    assert len(list(home.glob("cache/*"))) == 2
    terrace("saves", "--delete", name)
    assert list(home.glob("cache/*")) == []


def test_a_cache_that_cannot_be_written_costs_no_review_and_no_word(terrace, home):
    name = store(lost_ending()).name
    (home / "cache").write_text("in the way")
    result = terrace("review", name)
    assert ("The game was lost at move 2" in result.out, result.err) == (True, "")
