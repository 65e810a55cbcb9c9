"""Each format of `validate`, held to what its readers require."""

import os
import re
import sys
from pathlib import Path
from urllib.parse import unquote
from xml.etree import ElementTree

import pytest

from tests.files.helpers import FAULTY

FILES = [
    "unknown-card.yaml",
    "seed-mismatch.yaml",
    "expectation.yaml",
    "../../../deals/by-seed.yaml",
]
NASTY = 'seed: 1\n"\\e[2J\\n::error::<b>&%0A]]>\\u202e": 1 # \u202e'
WORKFLOW_COMMAND = re.compile(r"::(error|warning) ([^:]*)::(.*)")


@pytest.fixture
def report(terrace, monkeypatch):
    monkeypatch.chdir(FAULTY)
    return lambda form, *options: terrace("validate", *FILES, "--format", form, *options)


@pytest.mark.parametrize("form", ["json", "github", "junit"])
def test_format(report, form, snapshot):
    assert re.sub(r'time="[\d.]+"', 'time=""', report(form).out) == snapshot


def test_colour_and_plain(report, snapshot):
    assert report("text", "--color", "always").out.replace("\x1b", "␛") == snapshot
    without_source = re.sub(r"(?m)^ +\d* \|.*\n", "", report("text").out)
    assert report("text", "--plain").out == without_source


@pytest.mark.parametrize("form", ["text", "json", "github", "junit"])
def test_text_from_a_file_stays_text(terrace, form):
    result = terrace("validate", "-", "--stdin-filename", "a\n\x1bb", "--format", form, stdin=NASTY)
    assert result.code == 1
    assert result.out.replace("\n", "").isprintable()
    assert re.search(r"\\n(::|%3A%3A)error", result.out), "the line break is shown as an escape"


def test_github_reads_back_what_was_escaped(terrace):
    arguments = ("validate", "-", "--stdin-filename", "./50%, c:d.yaml", "--format")
    (problem,) = terrace(*arguments, "json", stdin=NASTY).json["problems"]
    line, _ = terrace(*arguments, "github", stdin=NASTY).out.splitlines()
    _, properties, message = WORKFLOW_COMMAND.fullmatch(line).groups()
    assert dict(map(unquote, each.split("=")) for each in properties.split(",")) == {
        "file": "50%, c:d.yaml",
        "line": "2",
        "col": "1",
        "title": "unknown-key",
    }
    assert unquote(message) == f"50%, c:d.yaml:2:1: {problem['message']}"


@pytest.mark.parametrize(("options", "failures"), [((), 2), (("--strict",), 3)])
def test_junit_counts_what_it_holds(report, options, failures):
    root = ElementTree.fromstring(report("junit", *options).out)
    for element in (root, root.find("testsuite")):
        assert int(element.get("tests")) == len(root.findall(".//testcase")) == 4
        assert int(element.get("failures")) == len(root.findall(".//failure")) == failures


def test_junit_reads_back_what_was_escaped_in_any_encoding(terrace):
    arguments = ("validate", "-", "--stdin-filename", '"é♥".yaml', "--format")
    (problem,) = terrace(*arguments, "json", stdin=NASTY).json["problems"]
    xml = terrace(*arguments, "junit", stdin=NASTY.encode(), encoding="ascii").out
    case = ElementTree.fromstring(xml).find(".//testcase")
    assert case.get("name") == '"é♥".yaml'
    assert case.find("failure").get("message") == problem["message"]


@pytest.mark.parametrize(
    ("encoding", "lines"),
    [
        ("utf-8", ["{title: 日本é, fill: 1, stock: 7♥ ZZ}", " " * 34 + "^^"]),
        ("ascii", [r"{title: \u65e5\u672c\xe9, fill: 1, stock: 7H ZZ}", " " * 45 + "^^"]),
    ],
)
def test_the_caret_stands_under_the_fault(terrace, encoding, lines):
    text = "{title: 日本é, fill: 1, stock: 7♥ ZZ}".encode()
    shown = terrace("validate", "-", stdin=text, encoding=encoding).out.splitlines()[1:3]
    assert [line.partition("| ")[2] for line in shown] == lines


def test_a_long_line_is_shown_around_the_fault(terrace):
    text = f"fill: 1\nstock: {'7H ' * 500}ZZ {'8S ' * 500}"
    _, line, carets, _ = terrace("validate", "-", stdin=text).out.splitlines()
    assert len(line) < 140
    assert line.index("ZZ") == carets.index("^^")


@pytest.mark.skipif(sys.platform != "linux", reason="needs a file name that is not text")
@pytest.mark.parametrize("form", ["text", "json", "github", "junit"])
def test_a_file_name_that_is_not_utf8(terrace, tmp_path, form):
    Path(os.fsdecode(bytes(tmp_path) + b"/caf\xe9.yaml")).write_text("seed: x")
    result = terrace("validate", tmp_path, "--format", form)
    assert (result.code, r"caf\udce9.yaml" in result.out) == (1, True)


def test_junit_has_times_and_only_the_attributes_that_jenkins_allows(report):
    allowed = {
        "testsuites": {"name", "time", "tests", "failures", "errors"},
        "testsuite": {"name", "time", "tests", "failures", "errors", "skipped"},
        "testcase": {"name", "time", "classname"},
        "failure": {"type", "message"},
        "system-out": set(),
    }
    for element in ElementTree.fromstring(report("junit").out).iter():
        assert set(element.attrib) == allowed[element.tag]
        assert re.fullmatch(r"\d+\.\d{3}", element.get("time", "0.000"))


def test_github_gets_the_true_path_from_the_workspace(terrace, tmp_path, monkeypatch):
    (tmp_path / "deals").mkdir()
    (tmp_path / "deals/Q♥.yaml").write_text("\nseed: x")
    monkeypatch.chdir(tmp_path / "deals")
    monkeypatch.setenv("GITHUB_WORKSPACE", str(tmp_path))
    line = terrace("validate", ".", "--format=github", "--ascii").out.splitlines()[0]
    assert line.startswith(
        "::error file=deals/Q♥.yaml,line=2,col=7,title=bad-value::deals/Q♥.yaml:2:7: "
    )


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("::error::x.yaml", "./::error::x.yaml"),
        (" ::stop::x.yaml", r" \x3a:stop::x.yaml"),
        ("##[error]x.yaml", r"#\x23[error]x.yaml"),
    ],
)
def test_no_name_or_line_is_a_command_to_github(terrace, name, shown):
    out = terrace("validate", "-", "--stdin-filename", name, stdin="seed: x ##[error]").out
    problem, source, *_ = out.splitlines()
    assert problem.startswith(f"{shown}:1:7: error")
    assert source == r"   1 | seed: x #\x23[error]"
