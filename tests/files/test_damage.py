"""Damage a good file in one place, and find the problem there."""

import re

from hypothesis import assume, given, settings
from hypothesis import strategies as st

from terrace_cli.game.cards import PACK
from tests.files.helpers import REPLAYS, problems

TEXTS = [path.read_text("utf-8") for path in REPLAYS if path.stem.endswith("-won")]
CARD = r"\b[A2-9TJQK][CDHS]\b(?=[^-]*^moves:)"
KEY = r"^[a-z]+(?=:)"
MOVE = r"^  - .*\n"
CARD_MOVE = r"^  - .. .*\n"

many = settings(max_examples=60)


@st.composite
def spots(draw, pattern):
    text = draw(st.sampled_from(TEXTS))
    matches = list(re.finditer(pattern, text, re.MULTILINE))
    return draw(st.randoms(use_true_random=True)).choice(matches)


def damaged(spot, replacement):
    """The problems of the file with `spot` replaced."""
    return problems(spot.string[: spot.start()] + replacement + spot.string[spot.end() :])


def place(spot):
    before = spot.string[: spot.start()]
    return before.count("\n") + 1, len(before) - before.rfind("\n")


def line_of_its_key(spot):
    return place(list(re.finditer(KEY, spot.string[: spot.end()], re.MULTILINE))[-1])[0]


def places_named(problem):
    others = re.findall(r"(\d+):(\d+)", problem.message)
    return {(problem.line, problem.column), *((int(line), int(column)) for line, column in others)}


@many
@given(spots(CARD), st.sampled_from(["{0}X", "X{1}", "{0}{1}{1}", "{0}", "{0} {1}"]))
def test_a_misspelled_card(spot, slip):
    (problem,) = damaged(spot, slip.format(*spot[0]))
    assert (problem.code, problem.line, problem.column) == ("unknown-card", *place(spot))
    assert f'did you mean "{spot[0]}"' in problem.message


@many
@given(spots(CARD))
def test_a_dropped_card(spot):
    (problem,) = damaged(spot, '""' if spot.string[spot.end()] in ",]" else "")
    assert problem.line == line_of_its_key(spot)
    assert f"{spot[0]} is missing" in problem.message


@many
@given(spots(CARD))
def test_a_doubled_card(spot):
    (problem,) = damaged(spot, f"{spot[0]} {spot[0]}")
    assert problem.code == "card-count"
    assert place(spot) in places_named(problem)


@many
@given(spots(CARD), st.sampled_from(PACK))
def test_a_card_swapped_for_another(spot, other):
    assume(str(other) != spot[0])
    (problem,) = damaged(spot, str(other))
    assert problem.code == "card-count"
    assert problem.message.endswith("the seed deals {} at {}:{}".format(spot[0], *place(spot)))


@many
@given(spots(KEY), st.data())
def test_a_misspelled_key(spot, data):
    key = spot[0]
    at = data.draw(st.integers(0, len(key) - 2))
    start, one, two, end = key[:at], key[at], key[at + 1], key[at + 2 :]
    slip = start + data.draw(st.sampled_from([two, one + one + two, two + one])) + end
    assume(slip != key)
    (problem,) = damaged(spot, slip)
    assert (problem.code, problem.line, problem.column) == ("unknown-key", *place(spot))
    assert problem.message.endswith(f'did you mean "{key}"?')


@many
@given(spots(r"^[a-z]+: [^|\n]+\n"))
def test_a_doubled_key(spot):
    (problem,) = damaged(spot, spot[0] * 2)
    assert (problem.code, problem.line) == ("duplicate-key", place(spot)[0] + 1)


@many
@given(spots(MOVE))
def test_a_misspelled_move(spot):
    (problem,) = damaged(spot, spot[0].replace("\n", "q\n"))
    assert (problem.code, problem.line, problem.column) == ("bad-move", place(spot)[0], 5)


@many
@given(spots(CARD_MOVE), st.sampled_from(PACK))
def test_a_move_of_the_wrong_card(spot, other):
    assume(str(other) not in spot[0])
    (problem,) = damaged(spot, f"  - {other}{spot[0][6:]}")
    assert (problem.code, problem.line) == ("illegal-move", place(spot)[0])


@many
@given(spots(CARD_MOVE), st.sampled_from([0, 2]))
def test_a_dropped_or_doubled_move(spot, times):
    """What follows may be legal for a while, so the problem is there or later."""
    found = damaged(spot, spot[0] * times)
    assume(found or spot[0].endswith("-f\n"))
    assert found[0].code in ("illegal-move", "expectation")
    assert found[0].line >= place(spot)[0]
