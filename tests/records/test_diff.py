"""`terrace diff`"""

from random import Random

import pytest
from hypothesis import given, settings

from terrace_cli.game.diff import partings
from terrace_cli.game.record import Record
from tests.files.helpers import UNKNOWN
from tests.play.games import ENDGAME
from tests.strategies import records


def game(moves):
    return f"{{deal: '{ENDGAME}', moves: [{moves}]}}"


def spans(terrace, a, b):
    """Each parting as the move numbers that it spans in each game, and whether they meet again."""
    result = terrace("diff", game(a), game(b), "--format=json")
    assert result.code == (0 if result.json["same"] else 1)
    return [
        (*((side["after"], len(side["moves"])) for side in (p["a"], p["b"])), p["meets_again"])
        for p in result.json["partings"]
    ]


@pytest.mark.parametrize(
    ("a", "b", "expected"),
    [
        ("r, r", "JH r-f!, {move: 10c f, note: a}", []),
        ("w2, r, r", "r, w2, r", [((0, 2), (0, 2), True)]),
        ("w2, r, r", "w2, 1f", [((1, 2), (1, 1), False)]),
        ("r", "r, r", [((1, 0), (1, 1), False)]),
        ("w3, r, r, 1f, 3f", "w4, r, r, 1f, 4f", [((0, 1), (0, 1), True)]),
        ("w2, r, r, 1f, 1f", "r, w2, r, 2f, 1f", [((0, 2), (0, 2), True), ((3, 2), (3, 2), False)]),
    ],
    ids=["spelling", "order", "apart", "shorter", "another space", "twice"],
)
def test_where_games_part_and_meet(terrace, a, b, expected):
    assert spans(terrace, a, b) == expected


def test_the_text(terrace, tmp_path, monkeypatch, snapshot):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "a.yaml").write_text(game("r, w3, r, 1f, 1f, 3f, 2f, r"))
    (tmp_path / "b.yaml").write_text(game("r, r, w4, 4f"))
    assert terrace("diff", "a.yaml", "b.yaml").out == snapshot


@pytest.mark.parametrize(
    ("other", "cause"),
    [
        ("{seed: 2}", "cards differ"),
        ("{seed: 1, game: wood}", "rules differ"),
        ("no", "no such file"),
    ],
)
def test_what_cannot_be_compared_has_an_exit_code_of_its_own(terrace, other, cause):
    result = terrace("diff", "{seed: 1}", other)
    assert (result.code, cause in result.err) == (2, True)


def test_followed_games_are_compared_whatever_each_has_named(terrace, tmp_path):
    (tmp_path / "a.yaml").write_text(f"{UNKNOWN}moves: [d 5D]")
    result = terrace(
        "diff", tmp_path / "a.yaml", "-", "--format=json", stdin=f"{UNKNOWN}moves: d 5D, d 2D"
    )
    assert [parting["b"] for parting in result.json["partings"]] == [
        {"after": 1, "moves": ["draw"]}
    ]


@settings(max_examples=30)
@given(records(max_moves=60))
def test_between_partings_the_games_keep_step(a):
    random = Random(a.deal.seed)
    b = Record(a.deal, a.moves[: random.randint(0, len(a.moves))])
    for _ in range(10):
        b = b.extended(random.sample(b.end.legal, min(len(b.end.legal), 1)))
    found = list(partings(a, b))
    assert bool(found) == (a.moves != b.moves)
    apart = [sum(len(parting.stretches[side].moves) for parting in found) for side in (0, 1)]
    assert len(a.moves) - apart[0] == len(b.moves) - apart[1]
    for (ours, theirs), meets in ((each.stretches, each.meets_again) for each in found):
        one, other = a.positions()[ours.end], b.positions()[theirs.end]
        assert not meets or (sorted(one.tableau), one.waste) == (sorted(other.tableau), other.waste)
