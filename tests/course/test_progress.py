"""What is kept of the course, and what is not."""

from pathlib import Path

import pytest

from terrace_cli.storage.journal import Subject
from terrace_cli.storage.migration import open_journal

SOLVE_FIRST = "3, 1, 2"


@pytest.fixture
def learn(sit):
    return lambda *args, lines=(): sit(*args, lines=lines, command="learn")


def counts(terrace, *args):
    """The exercises solved and skipped in each lesson that has been begun."""
    lessons = terrace("learn", *args, "--list", "--format=json").json
    return {
        each["name"]: (each["solved"], each["skipped"])
        for each in lessons
        if each["solved"] or each["skipped"]
    }


def test_the_course_goes_on_at_the_first_exercise_that_is_new(learn, terrace):
    learn(lines=[SOLVE_FIRST, "", "skip"])
    assert learn().startswith("Lesson 1 of 13: The aim, exercise 3 of 3")
    assert learn("aim").startswith("Lesson 1 of 13: The aim, exercise 1 of 3")
    assert "1 of 3 solved, 1 skipped" in terrace("learn", "--list").out


def test_solving_outweighs_skipping_in_either_order(learn, terrace):
    learn(lines=["skip", "lesson 1", SOLVE_FIRST, "lesson 1", "skip lesson"])
    assert counts(terrace) == {"aim": (1, 2)}


def test_lessons_count_as_no_games(learn, terrace):
    before = terrace("stats", "--format=json").out, terrace("saves").out
    learn(lines=[SOLVE_FIRST, "", "2, hint"])
    assert (terrace("stats", "--format=json").out, terrace("saves").out) == before


def test_a_pipe_neither_reads_nor_keeps_progress(learn, terrace):
    learn(lines=["skip"])
    assert "Well done." in terrace("learn", stdin=SOLVE_FIRST).out
    assert counts(terrace) == {"aim": (0, 1)}


def test_progress_follows_a_lesson_that_is_renamed_and_reworded(learn, terrace, tmp_path):
    text = "{midgame: true, base: A, foundations: rest, reserve: KD, expect: {wins: [r]}, "
    (tmp_path / "old.yaml").write_text(text + "lesson: {moral: One.}}")
    (tmp_path / "new.yaml").write_text(text + "lesson: {moral: Two.}}")
    learn(tmp_path / "old.yaml", lines=["r"])
    assert counts(terrace, tmp_path / "new.yaml") == {"new": (1, 0)}


def test_all_that_was_solved_in_the_course_of_ten_lessons_is_still_solved(terrace):
    keys = Path(__file__).with_name("released_keys.txt").read_text("utf-8").splitlines()
    journal = open_journal(print)
    journal.add(Subject.LESSONS, [journal.stamped({"exercise": k, "solved": True}) for k in keys])
    assert sum(solved for solved, _ in counts(terrace).values()) == len(keys) == 32


def test_the_guided_deal_goes_on_at_its_next_decision(learn):
    learn(lines=["skip lesson"] * 11 + ["1"])
    assert "A guided deal, decision 2 of 13" in learn()


def test_reset_begins_the_course_afresh(learn, terrace):
    learn(lines=[SOLVE_FIRST])
    assert terrace("learn", "--reset").code != 0
    assert terrace("learn", "aim", "--reset", "--force").code == 2
    assert counts(terrace) == {"aim": (1, 0)}
    assert terrace("learn", "--reset", "--force").code == 0
    assert counts(terrace) == {}


def test_damaged_progress_is_named_and_left_in_place(learn, home):
    learn(lines=[SOLVE_FIRST])
    (file,) = home.glob("journal/lessons.*")
    file.write_bytes(damage := b"not an entry at all")
    said = learn(lines=[SOLVE_FIRST, ""])
    assert f"Passed over {file}" in said
    assert "exercise 2 of 3" in said
    assert file.read_bytes() == damage


def test_two_terminals_keep_each_others_records_through_a_kill(start, terrace):
    one, other = start("learn"), start("learn", "spaces")
    one.enter(SOLVE_FIRST, expect="Well done.")
    other.enter("3 1, w3, w", expect="Well done.")
    one.enter("lesson spaces, skip lesson", expect="Lesson 4")
    for terminal in (one, other):
        terminal.child.kill(9)
    assert counts(terrace) == {"aim": (1, 0), "spaces": (1, 2)}
