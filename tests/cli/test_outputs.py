"""Where output goes: nothing that was there is lost, and no display option touches a file."""

import os
import subprocess

import pytest

from tests.files.helpers import loaded

TITLED = "title: Пасьянс ♥ · —\ngame: balcony\nseed: 6\n"


@pytest.mark.skipif(os.name != "posix", reason="needs /dev/stdout")
@pytest.mark.parametrize("name", ["/dev/stdout", "/dev/fd/1", "log"])
@pytest.mark.parametrize(
    "line",
    [
        "play --seed 42 --force --record",
        "solve --game balcony --seed 6 --force -o",
        "generate --seed 42 --force -o",
        "survey --game balcony --seeds 1 --jobs 1 -o",
    ],
)
def test_a_log_that_the_shell_adds_to_is_kept(terrace_argv, tmp_path, line, name):
    log = tmp_path / "log"
    log.write_text("before\n")
    with log.open("a") as stdout:
        command = [*terrace_argv, *line.split(), name]
        subprocess.run(command, cwd=tmp_path, stdin=subprocess.DEVNULL, stdout=stdout, check=True)
    assert log.read_text().startswith("before\n")
    assert "format: 1" in log.read_text() or '"seed": 1' in log.read_text()


def test_a_file_on_standard_output_is_utf8_in_any_console(terrace_argv):
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    command = [*terrace_argv, "solve", "-", "-o", "-", "--ascii"]
    written = subprocess.check_output(command, input=TITLED.encode(), env=environment)
    assert written.startswith("format: 1\ngame: balcony\ntitle: Пасьянс ♥ · —\n".encode())


def test_display_options_do_not_touch_json(terrace):
    line = "hint", "--seed=42", "--format=json"
    assert terrace(*line, "--ascii", "--plain", "--color=always") == terrace(*line)


@pytest.mark.parametrize("text", ["山\u3000川", "👨\u200d👩\u200d👧"])
def test_a_title_is_written_and_shown_as_it_is(terrace, text):
    game = f"title: {text}\ngame: balcony\nseed: 6"
    assert text in terrace("replay", "-", stdin=game).out
    assert text in terrace("solve", "-", "-o", "-", stdin=game).out


@pytest.mark.parametrize("line", ["a:\tb", "-\tb", "b\t", "\t# b", "moves:\n \u2013 b"])
def test_notes_are_read_as_they_are(line):
    block = f"first\n{line}\n".replace("\n", "\n  ")
    assert loaded(f"seed: 1\nnotes: |\n  {block}").deal.notes == f"first\n{line}\n"
