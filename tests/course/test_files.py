"""A teacher's own lessons: what `validate` finds in them, and how `learn` takes them."""

import pytest

from terrace_cli.course.catalogue import read_lessons
from tests.files.helpers import UNKNOWN

DEAL = "midgame: true\nbase: A\nfoundations: rest\nreserve: 9H JH\n"
DEAL += "tableau: [JD, TC, KD QC, KH QS]\n"
ANSWER = 'expect: {wins: ["r, r"], loses: [JD f]}\n'
EXERCISE = f"{DEAL}{ANSWER}lesson: {{goal: {{reserve: 0}}}}\n"


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def written(tmp_path, name, text=EXERCISE):
    (tmp_path / name).parent.mkdir(exist_ok=True)
    (tmp_path / name).write_text(text, "utf-8")
    return name


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ("lesson: {goal: {reserve: 0}}", "an exercise needs its answer"),
        (f"{ANSWER}lesson: {{idea: x}}", 'must win the game, as no "goal" is set'),
        (f"{ANSWER}lesson: {{goal: {{score: 100}}}}", "must go on to the goal"),
        (f"{ANSWER}lesson: {{goal: {{reserve: 2}}}}", "reached before any move"),
        (f"{ANSWER}lesson: {{goal: {{reserve: 0}}, risky: [r]}}", "the answer passes through"),
        (f"{ANSWER}lesson: {{goal: {{reserve: 0}}, risky: [TC f]}}", "cannot go to a foundation"),
        (f"{ANSWER}lesson: {{goal: {{reserve: 0}}}}\nmoves: [r]", "starts where its deal does"),
        (f"{ANSWER}lesson: {{may-draw: often}}", "true or false"),
        (f"{ANSWER}lesson: {{gaol: {{reserve: 0}}}}", 'did you mean "goal"?'),
        ('expect: {wins: ["r, r"]}\nlesson: {goal: {reserve: 0}, warning: x}', "is never shown"),
        ('expect: {wins: ["r, r"], loses: ["1 3"]}\nlesson: {goal: {reserve: 0}}', "can be won"),
    ],
)
def test_validate_names_what_is_wrong_with_an_exercise(terrace, keys, message):
    result = terrace("validate", "-", "--strict", stdin=DEAL + keys)
    assert (result.code, message in result.out) == (1, True), result.out


def test_an_answer_may_not_draw_where_the_player_may_not(terrace):
    text = "{midgame: true, base: A, foundations: rest, stock: KD, expect: {wins: ['draw, w']}, "
    result = terrace("validate", "-", stdin=text + "lesson: {may-draw: false}}")
    assert (result.code, "may-draw" in result.out) == (1, True), result.out


def test_a_folder_is_a_course_in_the_order_of_its_file_names(tmp_path):
    written(tmp_path, "club/2 Two Jacks.yaml", f"{EXERCISE}---\ntitle: Again\n{EXERCISE}")
    written(tmp_path, "club/1-first.yml", f"title: The reserve\n{EXERCISE}")
    lessons = read_lessons("club")
    assert [(each.name, each.title, len(each.exercises)) for each in lessons] == [
        ("first", "The reserve", 1),
        ("two-jacks", "two-jacks", 2),
    ]


def test_a_losing_move_without_a_warning_gets_the_programs_own_cause(terrace, tmp_path):
    result = terrace("learn", written(tmp_path, "own.yaml"), stdin="1f\nr, r")
    assert "loses, and is taken back: the reserve's J♥" in result.out
    assert (result.code, "Well done." in result.out) == (0, True)


def test_a_lesson_of_the_course_is_meant_unless_the_name_is_a_path(terrace, tmp_path):
    written(tmp_path, "spaces/own.yaml")
    assert terrace("learn", "spaces").out.startswith("Lesson 3 of 13: Spaces")
    assert terrace("learn", "./spaces").out.startswith("Lesson 1 of 1: own")


def test_a_teachers_words_cannot_act_on_the_terminal(terrace, tmp_path):
    bad = r'"a\e[2Jb"'
    lesson = f"{{goal: {{reserve: 0}}, idea: {bad}, warning: {bad}, moral: {bad}}}"
    text = f"title: {bad}\nnotes: {bad}\n{DEAL}{ANSWER}lesson: {lesson}"
    out = terrace("learn", written(tmp_path, "own.yaml", text), stdin="hint\n1f\nr, r\nlesson").out
    assert (out.count(r"a\x1b[2Jb"), out.count("\x1b")) == (6, 0)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("seed: 1", 'own.yaml:1:1: error[not-a-deal] this deal is no exercise, as it has no "le'),
        ("", "the file is empty"),
        (f"{EXERCISE}---\nseed: x", "own.yaml:9:7: error"),
        (UNKNOWN + "lesson: {idea: x}", "needs every card of its stock"),
    ],
)
def test_a_faulty_file_is_refused_with_its_place(terrace, tmp_path, text, message):
    result = terrace("learn", written(tmp_path, "own.yaml", text))
    assert (result.code, result.out, message in result.err) == (1, "", True), result.err


@pytest.mark.parametrize(
    ("word", "code", "message"),
    [
        ("spaecs", 2, 'did you mean "spaces"?'),
        ("14", 2, "the course has 13 lessons"),
        ("missing.yaml", 1, "missing.yaml"),
    ],
)
def test_an_unknown_lesson_is_named(terrace, word, code, message):
    result = terrace("learn", word)
    assert (result.code, message in result.err) == (code, True), result.err
