"""The table of commands, and the words and JSON of the events that they give."""

from typing import get_args

import pytest

from terrace_cli.files.load import load_record
from terrace_cli.picks.kinds import FOLLOWED
from terrace_cli.play import events
from terrace_cli.play.commands import COMMANDS, commands_in
from terrace_cli.play.controller import Controller
from terrace_cli.play.mode import Context
from terrace_cli.play.modes.stepping import SteppingMode
from terrace_cli.play.player import PERSON
from terrace_cli.play.scene import ModeState
from terrace_cli.play.session import Session
from terrace_cli.show.play.events import event_text
from terrace_cli.show.style import Style
from tests.course.taking import course_at
from tests.files.helpers import UNKNOWN, loaded
from tests.play.games import ENDGAME, LOSE, controller_for
from tests.skill.past import drilling, lost_ending


def after(controller, line):
    assert not [event for event in controller.run(line) if isinstance(event, events.LineRefused)]
    return controller


def game(line=""):
    return after(controller_for(load_record(ENDGAME)), line)


def board(line):
    lost = lost_ending()
    return after(Controller(Context(Session(lost), PERSON), SteppingMode), line)


def followed(line):
    return after(Controller(Context(Session(loaded(UNKNOWN), FOLLOWED), PERSON)), line)


WAYS_INTO = {
    "Playing": lambda: game("w2, 1f, undo"),
    "Finished": lambda: game(LOSE),
    "Stepping": lambda: board("1"),
    "Analysing": lambda: board("1, r"),
    "Retrying": lambda: game(f"{LOSE}, retry"),
    "Refuting": lambda: game(f"{LOSE}, retry, 1, why"),
    "Watching": lambda: course_at("guided-deal", "skip, watch"),
    "Learning": lambda: course_at("aim", "3"),
    "Solved": lambda: course_at("aim", "3, 1, 2"),
    "Drilling": drilling,
    "Drilled": lambda: after(drilling(), "r"),
    "Naming": lambda: followed("d"),
}
ARGUMENTS = {"go": "1", "new": "1", "save": "copy.yaml", "correct": "kd kh"}


@pytest.mark.parametrize("state", get_args(ModeState), ids=lambda state: state.__name__)
def test_every_command_of_a_mode_does_something_that_has_words(
    state, opened, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    for command in commands_in(state):
        controller = WAYS_INTO[state.__name__]()
        assert type(controller.scene.mode) is state
        answers = list(controller.run(f"{command.name} {ARGUMENTS.get(command.name, '')}"))
        assert answers or controller.has_quit, command.name
        for event in answers:
            text = event_text(event, Style(), PERSON)
            assert text.strip()
            assert "does not work here" not in text


@pytest.mark.parametrize("command", ["play", "learn"])
def test_every_command_answers_a_program_in_json(terrace, command):
    lines = [f"{each.name} {ARGUMENTS.get(each.name, '')}" for each in COMMANDS]
    lines = [line for line in lines if not line.startswith("quit")]
    args = [ENDGAME, "--events"] if command == "play" else []
    result = terrace(command, *args, "--format=json", stdin="\n".join(lines))
    assert (result.code, len(result.json_lines)) == (0, 1 + len(lines))


@pytest.mark.parametrize("state", get_args(ModeState), ids=lambda state: state.__name__)
def test_no_word_of_a_mode_stands_for_two_commands(state):
    words = [word for each in commands_in(state) for word in (each.name, *each.aliases)]
    assert sorted(words) == sorted(set(words))


def test_a_button_is_only_where_its_command_works():
    assert [each.name for each in COMMANDS if not set(each.button) <= set(each.modes)] == []


def test_every_event_is_in_the_union_that_the_type_checker_holds():
    defined = {
        value
        for value in vars(events).values()
        if isinstance(value, type) and value.__module__ == events.__name__
    }
    assert defined == set(get_args(events.Event))


def test_a_program_is_told_what_each_line_did(terrace):
    lines = "r\nundo\nauto\nhelp"
    answers = terrace("play", ENDGAME, "--format=json", "--events", stdin=lines).json_lines
    assert [[event["event"] for event in answer["events"]] for answer in answers] == [
        ["game-opened"],
        ["move-made", "scene-changed"],
        ["moves-undone", "scene-changed"],
        ["auto-played", "scene-changed"],
        ["line-refused"],
    ]
    assert answers[2]["events"][0]["moves"] == [answers[1]["events"][0]["move"]] == ["JH r-f"]
