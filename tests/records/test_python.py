"""Annotations in the Python interface."""

import pytest

from terrace_cli import Annotation, Game, IllegalMoveError, deal, parse_games
from tests.records.test_round_trip import ANNOTATED


def test_a_game_gives_its_annotations_and_keeps_them_as_it_goes_on():
    (game,) = parse_games(ANNOTATED)
    (longer,) = parse_games(str(game.after("QS f")))
    assert longer.annotations == game.annotations
    assert game.annotations[1] == Annotation("!?", None, None, (), {})
    said = game.annotations[2]
    assert (said.expect["score"], said.variations[0].moves[1:]) == (98, ("JH r-f", "TC r-f"))
    assert said.variations[1].annotations[2].note == "3"


def test_a_move_is_annotated():
    bare = Game(deal(42), ["ah", "draw"])
    game = bare.annotated(1, mark="!", note="Aces: #1\n").annotated(1, instead=["1 f", "draw"])
    assert list(parse_games(str(game))) == [game] != [bare]
    said = game.annotations[1]
    assert (said.mark, said.note, len(said.variations[0].moves)) == ("!", "Aces: #1", 2)
    assert bare.annotated(2, note="a").annotated(2, note="") == bare


@pytest.mark.parametrize(
    ("number", "keys", "error"),
    [
        (0, {}, IndexError),
        (1, {"mark": "+"}, ValueError),
        (1, {"note": 3}, TypeError),
        (1, {"instead": "draw"}, TypeError),
        (1, {"instead": ["redeal"]}, IllegalMoveError),
    ],
)
def test_a_faulty_annotation_is_refused(number, keys, error):
    with pytest.raises(error):
        Game(deal(42), ["ah"]).annotated(number, **keys)
