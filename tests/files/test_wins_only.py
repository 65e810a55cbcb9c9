"""The claim that only the listed first moves win."""

import pytest

from terrace_cli.files.write import deal_text
from tests.coach.boards import TWO_JACKS
from tests.files.helpers import loaded, problems

# Either king may go first, and K♦ may also take any of the spaces.
KINGS = "game: wood\nmidgame: true\nbase: A\nfoundations: rest\nreserve: KH\nwaste: KD\n"


def messages(terrace, text):
    result = terrace("validate", "-", "--format=json", "--jobs=1", stdin=text)
    return [problem["message"] for problem in result.json["problems"]]


def test_each_unlisted_move_that_wins_is_named(terrace):
    assert messages(terrace, KINGS + "expect: {wins-only: [KH f]}") == [
        "the game can be won after KD w-f, but wins-only expects that it cannot",
        "the game can be won after KD w-t1, but wins-only expects that it cannot",
    ]


@pytest.mark.parametrize("space", ["t1", "t5"])
def test_moves_to_piles_that_are_alike_count_as_one(terrace, space):
    assert messages(terrace, KINGS + f"expect: {{wins-only: [KH f, KD f, KD {space}]}}") == []


def test_a_move_that_only_reorders_the_piles_is_not_counted(terrace):
    text = KINGS.replace("waste", "rules: {spaces: any}\ntableau").replace(": KD", ": [KD]")
    assert "KD t1-t2" in map(str, loaded(text).end.legal)
    assert messages(terrace, text + "expect: {wins-only: [KH f, KD f]}") == []


def test_a_listed_move_must_win_and_the_others_may_lose(terrace):
    assert messages(terrace, TWO_JACKS + "expect: {wins-only: [JH f, w t2, w t3]}") == []
    (message,) = messages(terrace, TWO_JACKS + "expect: {wins-only: [JH f, w t2, w t3, JD f]}")
    assert message.startswith("the game cannot be won after JD t1-f, but the file expects")


@pytest.mark.parametrize(
    ("text", "code"),
    [
        (KINGS + "expect: {wins-only: [[KH f, KD f]]}", "bad-value"),
        (KINGS + "expect: {wins-only: [QS f]}", "illegal-move"),
        ("game: wood\nseed: 1\nexpect: {wins-only: [draw x2]}", "bad-value"),
        (
            "rules: {reserve: 0}\ntableau: JC 8C QC AH\nstock: unknown\nexpect: {wins-only: []}",
            "unknown-stock",
        ),
    ],
)
def test_a_faulty_claim_gets_one_problem(text, code):
    assert [problem.code for problem in problems(text)] == [code]


def test_it_is_kept_with_the_other_claims():
    deal = loaded(KINGS + "expect: {wins-only: KH f}").deal
    assert deal.claims == (("wins-only", ("KH f",)),)
    assert loaded(deal_text(deal)).deal == deal
