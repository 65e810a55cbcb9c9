"""The rule for options, held for every option of every command."""

import re
from pathlib import Path

import pytest
from typer.core import TyperOption

from terrace_cli.cli import console
from terrace_cli.cli.app import build_program
from terrace_cli.cli.help import OPTION_GROUPS
from terrace_cli.cli.options import DealChoice

COMMANDS = build_program().commands
OPTIONS = {
    (name, param.opts[0]): param
    for name, command in COMMANDS.items()
    for param in command.params
    if isinstance(param, TyperOption)
}
# Two values for each kind of option, by the word that stands for the value in its help.
VALUES = {
    "N": ("1", "2"),
    "K": ("2", "3"),
    "LIST": ("2", "3"),
    "NAME": ("wood", "signora"),
    "NAME:NUMBER": ("Wood:1", "Wood:2"),
    "YYYY-MM-DD": ("2026-01-01", "2026-01-02"),
    "KEY=VALUE": ("redeals=2", "draw=2"),
}
TWO_CARDS = "{midgame: true, base: A, foundations: rest, reserve: KD QS}"
# What each command needs for a short run.
RUNS = {
    "diff": [TWO_CARDS, TWO_CARDS],
    "play": ["--game", "balcony", "--seed", 1],
    "show": ["--game", "balcony", "--seed", 1],
    "generate": ["--game", "balcony", "--seed", 1],
    "drill": ["--game", "balcony"],
    "solve": [TWO_CARDS],
    "hint": [TWO_CARDS],
    "replay": [TWO_CARDS.replace("}", ", moves: [r, r]}")],
    "review": [TWO_CARDS.replace("}", ", moves: [r, r]}")],
    "validate": [TWO_CARDS],
    "survey": ["--game", "balcony", "--seeds", 1],
}


@pytest.fixture(autouse=True)
def in_scratch(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def taking(*flags):
    """Return the names of the commands that have all of these options."""
    return [name for name in COMMANDS if all((name, flag) in OPTIONS for flag in flags)]


def two_uses(option):
    """Return two ways to give an option, which differ if it has more than one value."""
    flag = option.opts[0]
    if option.is_flag:
        return [flag], option.secondary_opts or [flag]
    values = getattr(option.type, "choices", None) or VALUES.get(option.metavar, ("2", "3"))
    return [flag, values[0]], [flag, values[1]]


def required_by(name):
    words = []
    for param in COMMANDS[name].params:
        if param.required:
            words += two_uses(param)[0] if isinstance(param, TyperOption) else ["a.yaml"]
    return words


@pytest.mark.parametrize(("name", "flag"), OPTIONS)
def test_an_option_given_twice_is_collected_or_warned_of(name, flag, capsys):
    option = OPTIONS[name, flag]
    first, second = two_uses(option)

    def parse(*words):
        console.prepare()
        required = [] if option.required else required_by(name)
        value = COMMANDS[name].make_context(name, [*required, *words]).params.get(option.name)
        value = list(value) if flag == "--seeds" else value
        return value, "only the last" in capsys.readouterr().err

    once, _ = parse(*second)
    if option.multiple:
        assert parse(*first, *second) == (parse(*first)[0] + once, False)
        return
    assert parse(*second, *second) == (once, False)
    if first != second:
        assert parse(*first, *second) == (once, True)


@pytest.mark.parametrize(
    ("line", "code", "message"),
    [
        (
            "show --seed 1 --seed=2",
            0,
            '--seed was given more than once; only the last, "2", counts',
        ),
        ("show --seed 1 -o a --out b", 0, '--out was given more than once; only the last, "b",'),
        ("play --seed 1 --plain --no-plain", 0, "both given; only the last, --no-plain, counts"),
    ],
)
def test_the_words_for_an_option_given_twice(terrace, line, code, message):
    result = terrace(*line.split())
    assert (result.code, message in result.err) == (code, True), result.err


def test_an_option_is_spelled_and_typed_the_same_in_every_command():
    shapes = {}
    for (_, flag), option in OPTIONS.items():
        shapes.setdefault(flag, set()).add((option.is_flag, *option.opts))
    assert [flag for flag, found in shapes.items() if len(found) > 1] == []


def test_the_tables_name_only_options_that_exist():
    grouped = [flag for flags in OPTION_GROUPS.values() for flag in flags]
    assert len(grouped) == len(set(grouped))
    assert set(grouped) - {flag for _, flag in OPTIONS} == set()


@pytest.mark.parametrize("name", taking("--seed"))
def test_a_deal_is_named_in_the_same_ways_everywhere(name):
    assert {field for field in DealChoice._fields if (name, f"--{field}") not in OPTIONS} == set()


@pytest.mark.parametrize(
    "choice",
    [
        "--game balcony --date 2026-01-01",
        "--game balcony --seed 1 --winnable",
        "--game balcony --seed 1 --puzzle",
        "--pysol Wood:7",
    ],
)
def test_the_same_options_name_the_same_deal(terrace, choice):
    words = [*choice.split(), "--format", "json"]
    generated = terrace("generate", *words).json
    shown, played = terrace("show", *words).json, terrace("play", *words).json["position"]
    assert generated["reserve"] == shown["reserve"] == played["reserve"]
    assert generated["tableau"] == shown["tableau"] == played["tableau"]


@pytest.mark.parametrize("name", taking("--format"))
def test_formats_have_the_same_names_everywhere(name):
    option = OPTIONS[name, "--format"]
    known = {"text", "json", "yaml", "line", "svg", "html", "csv", "github", "junit"}
    assert {"text", "json"} <= set(option.type.choices) <= known
    assert ("html" in option.type.choices) == ((name, "--open") in OPTIONS)


@pytest.mark.parametrize(
    ("name", "format"),
    [
        (name, format)
        for name in taking("--format", "--out")
        for format in OPTIONS[name, "--format"].type.choices
        if name not in ("solve", "survey") and format != "line"
    ],
)
def test_the_suffix_chooses_the_format(terrace, name, format):
    path = Path("OUT.TXT" if format == "text" else f"out.{format}")
    result = terrace(name, *RUNS[name], "-o", path)
    assert (result.code, result.out, "Warning" in result.err) == (0, "", False)
    assert path.read_text("utf-8") == terrace(name, *RUNS[name], "--format", format).out


def test_a_format_that_is_asked_for_overrides_the_suffix(terrace):
    assert terrace("show", "--seed", 1, "--format", "line", "-o", "a.json") == (0, "", "")
    assert Path("a.json").read_text().startswith("{format: 1, ")


@pytest.mark.parametrize(
    ("name", "path", "words"),
    [("show", "a.csv", "a.csv gets text"), ("generate", "a.svg", "a.svg gets yaml")],
)
def test_a_suffix_that_cannot_be_honoured_is_warned_of(terrace, name, path, words):
    result = terrace(name, "--seed", 1, "-o", path)
    assert (result.code, words in result.err) == (0, True), result.err
    assert Path(path).read_text("utf-8") == terrace(name, "--seed", 1).out


@pytest.mark.parametrize("path", ["a.html", "a.PNG", "a.csv"])
@pytest.mark.parametrize("line", [["solve", "-o"], ["play", "--record"]])
def test_a_move_file_named_for_another_format_is_warned_of(terrace, line, path):
    result = terrace(*line, path, TWO_CARDS)
    assert result.err == f"Warning: {path} gets yaml, as a move file is in yaml or json.\n"
    assert Path(path).read_text().startswith("format: 1\n")


def test_options_that_clash_are_named_in_a_plain_sentence(terrace):
    code, _, err = terrace("show", "--daily", "--seed", 1)
    clash = "Error: --seed cannot be given with --daily, which has its own deal"
    assert (code, err.splitlines()[-1]) == (2, clash)


# These take effect in the short run, but what they change does not show in it.
UNSEEN_IN_A_SHORT_RUN = {
    "play": {"--force"},
    "hint": {"--effort"},
    "review": {"--effort"},
    "saves": {"--game"},
    "stats": {"--game"},
    "validate": {"--strict", "--exclude", "--winnable"},
}


@pytest.mark.slow
@pytest.mark.parametrize("name", COMMANDS)
def test_an_option_has_an_effect_or_says_that_it_has_none(terrace, name, monkeypatch):
    monkeypatch.setattr("webbrowser.open", lambda _: True)

    def outcome(*words):
        code, out, err = terrace(name, *RUNS.get(name, []), *words)
        written = [path.unlink() for path in Path().iterdir() if path.is_file()]
        return code, re.sub(r"[\d.]+ s\b", "", out), err, len(written)

    # A script may give the display options to every command. The others share out or limit work.
    skipped = {
        *(f"--{field}" for field in console.Display._fields),
        "--budget",
        "--jobs",
        "--scheduler",
    }
    usual = outcome()
    silent = {
        flag
        for (command, flag), option in OPTIONS.items()
        if command == name and flag not in skipped
        if all(outcome(*words) == usual for words in two_uses(option))
    }
    assert silent <= UNSEEN_IN_A_SHORT_RUN.get(name, set())


@pytest.mark.parametrize(
    ("line", "warning"),
    [
        ("show --seed 1 --force", "--force has no effect without a file for --out"),
        ("show --seed 1 --to 0", "--to has no effect without a FILE"),
        (
            "show --seed 1 --no-answer",
            "--no-answer has no effect in the format text, which holds no answer",
        ),
        (
            "generate --seed 1 --budget 9",
            "--budget has no effect unless the solver picks the deals",
        ),
        ("solve --game balcony --seed 1 --jobs 2", "--jobs has no effect for one deal"),
        ("play --seed 1 --four-colour", "--four-colour has no effect without colour"),
    ],
)
def test_the_words_for_an_option_without_effect(terrace, line, warning):
    result = terrace(*line.split())
    assert (result.code, result.err) == (0, f"Warning: {warning}.\n")


def test_no_winnable_is_warned_of_beside_a_deal_that_must_be_winnable(terrace):
    result = terrace("play", "--game", "balcony", "--seed", 1, "--puzzle", "--no-winnable")
    assert result.err.startswith("Warning: --no-winnable has no effect where the solver picks")


@pytest.mark.parametrize("name", COMMANDS)
def test_help_leads_with_examples_and_lists_every_option_within_80_columns(terrace, name):
    text = terrace(name, "--help").out
    _usage, summary, examples, *_ = text.split("\n\n")
    assert (len(summary.splitlines()), examples.splitlines()[0]) == (1, "Examples:")
    assert max(map(len, text.splitlines())) <= 80
    terms = re.findall(r"(?m)^  (-[-a-z]+(?:, -[-a-z]+)*)", text)
    options = [option for (command, _), option in OPTIONS.items() if command == name]
    assert sorted(sorted(term.split(", ")) for term in terms) == sorted(
        sorted(option.opts + option.secondary_opts) for option in options
    )
    sizes = [len(re.findall(r"(?m)^  -", block)) for block in text.split("\n\n")]
    assert max(sizes) <= 10
