"""What `validate` says of faulty annotations."""

import pytest

from terrace_cli.game.annotations import MAX_VARIATION_DEPTH
from tests.files.helpers import found, loaded, only_problem, problems

START = """\
midgame: true
base: A
foundations: rest
reserve: KD TC JH
tableau: [QS JD, KH]
waste: QC
redeals-used: 1
moves:
"""
FIRST_LINE = START.count("\n") + 1
MOVE = "  - move: JH f\n"


@pytest.mark.parametrize(
    ("moves", "line", "fix"),
    [
        (f"{MOVE}  note: a\n  - TC f", 2, 'line up with "move" above it; indent it by 4 spaces'),
        (f"{MOVE}      note: a", 2, "indent it by 4 spaces"),
        (f"{MOVE}   Note: a", 2, "indent it by 4 spaces"),
        (f"{MOVE}note: a\n  - TC f", 2, 'lined up with the word "move"'),
        ("- move: JH f\nnote: a\n- TC f", 2, "indent it by 2 spaces"),
        (f"{MOVE}    instead:\n      - [w t2]\n        note: a", 4, "indent it by 4 spaces"),
        (f"{MOVE}    expect:\n      note: a", 3, 'line it up with "move"'),
        ("  - JH f\n    note: a", 2, 'write the one above as "- move: JH f"'),
        (f"{MOVE}  - TC f\n    note: b", 3, 'write the one above as "- move: TC f"'),
        ("  - JH f\n  - note: a", 2, "delete its dash"),
        ("  - JH f: good", 1, 'write "- move: JH f" and then "note:"'),
        ("  - mvoe: JH f", 1, 'did you mean "move"?'),
        ("  - move:\n    note: a", 1, "needs its move"),
        ("  - move: JH f, TC f", 1, "an entry of its own"),
        (f"{MOVE}    comment: a", 2, 'did you mean "note"?'),
        (f"{MOVE}    variations: [[w t2]]", 2, 'did you mean "instead"?'),
        (f"{MOVE}    mark: '!'", 2, "straight after the move"),
        (f"{MOVE}    score: 98", 2, 'belongs under "expect"'),
        (f"{MOVE}    instead: JD f", 2, 'write "instead: [[JD f]]"'),
        (f"{MOVE}    instead: [w t2, JD f]", 2, 'write "instead: [[w t2, JD f]]"'),
        (f"{MOVE}    instead:\n      - move: w t2", 3, '"- - move: draw"'),
        (f"{MOVE}    instead: [[]]", 2, "has no move"),
        (f"{MOVE}    instead: [[TC f]]", 2, "starts from the position before the move"),
        ("  - [JH f]", 1, 'under a move\'s "instead"'),
        ("  - {move: JH f, note: Good, and more}", 1, "a comma must be in quotes"),
        (f"{MOVE}    note: &c and so on", 2, "in quotes"),
        (f"{MOVE}    note: [bold]x[/bold]", 2, "must be in quotes"),
        (f'{MOVE}    note: "Best" said he', 2, "must be in quotes"),
        (f"{MOVE}    note: !! wow", 2, "must be in quotes"),
        (f"{MOVE}    note: #1 choice", 2, "starts with # must be in quotes"),
        (f"{MOVE}    note: Rule: none", 2, "must be in quotes"),
        (f"{MOVE}    note: see #3", 2, "put the whole text in quotes"),
        (f"{MOVE}    note: !? Bold", 2, "put the whole text in quotes"),
        (f"{MOVE}    expect: {{t1: QX}}", 2, '"QX" is not a card'),
        (f"{MOVE}    expect: {{t10: []}}", 2, "this game has 9 piles"),
        ("  - JH f\nexpect: {t1: QS JD}", 2, 'only the "expect" of a move'),
    ],
)
def test_a_slip_gets_a_message_that_names_the_fix(moves, line, fix):
    problem = only_problem(START + moves)
    assert (problem.line - FIRST_LINE + 1, fix in problem.message) == (line, True), problem


@pytest.mark.parametrize(
    ("key", "right", "wrong"),
    [
        ("status", "playing", "won"),
        ("score", "98", "97"),
        ("reserve", "KD TC", "TC KD"),
        ("waste", "QC", "[]"),
        ("stock", "[]", "QC"),
        ("t1", "QS JD", "JD"),
        ("t3", "[]", "KH"),
        ("tableau", "[QS JD, KH, []]", "[KH, QS JD]"),
        ("foundations", "JH 9H KC KC KD KH KS KS", "JH"),
        ("winnable", "true", "false"),
        ("wins", "[TC f]", "[JH f]"),
        ("wins-only", "[TC f, w f, w t2, w t3]", "[TC f, w t2, w t3]"),
        ("loses", "[]", "[TC f]"),
        ("illegal", "[JH f]", "[TC f]"),
    ],
)
@pytest.mark.parametrize("entry", ["{%s}", "{move: w t2, instead: [[{%s}]]}"])
def test_a_checkpoint_is_about_the_position_after_its_move(terrace, entry, key, right, wrong):
    def check(value):
        text = f"{START}  - " + entry % f"move: JH f, expect: {{{key}: {value}}}"
        return terrace("validate", "-", "--format=json", "--jobs=1", stdin=text).json["problems"]

    assert check(right) == []
    assert [problem["line"] for problem in check(wrong)] == [FIRST_LINE]


def test_every_variation_is_played_and_a_checkpoint_before_a_refused_move_is_tested():
    moves = f"{MOVE}    instead:\n    - [x]\n    - [w t2, KD f]\n    expect: {{score: 1}}\n  - KD f"
    assert [code for code, *_ in found(START + moves)] == [
        "bad-move",
        "illegal-move",
        "expectation",
        "illegal-move",
    ]


def test_a_variation_that_wins_settles_a_claim_with_no_search():
    win = "[JH f, TC f, JD f, QS f, QC f, KH f, KD f]"
    text = f"{START}  - move: w t2\n    instead: [{win}]\nexpect: {{winnable: false}}"
    assert "its own moves win" in only_problem(text).message


@pytest.mark.parametrize("claim", ["wins: [TC f]", "illegal: [JH f]", "winnable: false"])
def test_a_false_claim_about_the_start_shows_the_checkpoint_that_was_meant(terrace, claim):
    result = terrace("validate", "-", stdin=f"{START}  - JH f\nexpect: {{{claim}}}")
    assert "is judged from the start" in result.out
    assert f'"{{move: JH r-f, expect: {{{claim}}}}}"' in result.out


def nested(depth):
    entry = "{move: JH f, expect: {wins: [[TC f, JD f]]}}"
    for _ in range(depth):
        entry = f"{{move: JH f, instead: [[{entry}]]}}"
    return f"{START}  - {entry}"


def test_variations_may_be_nested_up_to_the_limit():
    assert loaded(nested(MAX_VARIATION_DEPTH)).annotation(1).variations
    assert "limit of 10 variations" in only_problem(nested(MAX_VARIATION_DEPTH + 1)).message
    assert only_problem(nested(5_000)).code == "too-large"


def test_the_moves_of_variations_count_towards_the_limit():
    text = "game: wood\nseed: 1\nmoves:\n- move: d\n  instead:\n" + "  - [draw x80]\n" * 700
    assert [problem.message for problem in problems(text)] == [
        "this passes the limit of 50,000 moves"
    ]
