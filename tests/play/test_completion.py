import pytest
from hypothesis import given, settings

from terrace_cli.frontends.completion import line_offers, move_offers
from terrace_cli.game.notation.read import read_moves
from terrace_cli.game.notation.shortest import shortest_form
from terrace_cli.game.opening import deal
from terrace_cli.game.record import Deal, Record
from terrace_cli.game.rules.games import GAMES
from tests.play.games import controller_for
from tests.strategies import positions

ONTO_QUEENS = ["JD t7-t1", "JD t7-t3"]


def seed_42():
    """J♣ is home, the tableau is Q♣ 8♣ Q♣ A♥ 5♦ 7♥ J♦ K♥ 9♦, and T♣ is on the waste."""
    position = deal(GAMES["terrace"], 42)
    for text in ("1", "d", "d"):
        position = position.after(*read_moves(position, text))
    return position


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        *((typed, ["JD t7-f", *ONTO_QUEENS]) for typed in ("j", "JD", "j♢", "♦J", "t7", "t7->")),
        *((typed, ONTO_QUEENS) for typed in ("jd qc", "7 to q", "jd t7-t", "tableau 7 t")),
        *((typed, ["TC w-t7"]) for typed in ("w", "w7", "waste 7", "10c", "w jd", "w→")),
        ("7", ["JD t7-f", "7H t6-t2", *ONTO_QUEENS]),
        ("7f", ["JD t7-f"]),
        ("7 1", ["JD t7-t1"]),
        ("71", []),
        ("r", []),
        ("d", ["draw"]),
    ],
)
def test_any_spelling_is_completed(typed, expected):
    assert [offer.text for offer in move_offers(seed_42(), typed)] == expected


def test_each_offer_says_what_it_does():
    scene = controller_for(Record(Deal("terrace", seed_42()))).scene
    assert line_offers(scene, "w") == [
        ("TC w-t7", "T♣ from the waste onto J♦"),
        ("why", "explain a hint, or show how a wrong move fails"),
        ("waste", "show the whole waste"),
    ]
    assert [offer.text for offer in line_offers(scene, "hint -")] == [
        "hint --all",
        "hint --peek",
        "hint --all --peek",
    ]


@settings(max_examples=40)
@given(positions())
def test_offers_are_the_legal_moves_and_survive_typing_them_out(position):
    texts = [offer.text for offer in move_offers(position, "")]
    assert sorted(texts) == sorted(map(str, position.legal))
    for text in texts[:3]:
        for length in range(len(text) + 1):
            assert text in [offer.text for offer in move_offers(position, text[:length])]


@settings(max_examples=60)
@given(positions())
def test_the_short_spelling_reads_back(position):
    for move in position.legal:
        assert read_moves(position, shortest_form(position, move)) == [move]
