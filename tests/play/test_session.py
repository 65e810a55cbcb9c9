import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from terrace_cli.game.moves import DRAW, REDEAL, IllegalMoveError, is_tableau
from terrace_cli.game.record import Record
from terrace_cli.play.session import Session
from tests.play.games import recorded
from tests.strategies import records


@settings(max_examples=60)
@given(records())
def test_undo_restores_each_position_exactly(record):
    session = Session(Record(record.deal))
    for move in record.moves:
        before = session.position
        session.make(move)
        session.undo()
        assert session.position == before
        session.redo()
    assert session.record == record
    assert session.position == record.end


@settings(max_examples=60)
@given(records(), st.data())
def test_undone_moves_leave_the_record_and_can_be_redone(record, data):
    kept = data.draw(st.integers(0, len(record.moves)))
    session = Session(record)
    session.undo(len(record.moves) - kept)
    assert session.position == Record(record.deal, record.moves[:kept]).end
    assert session.record.moves == record.moves[:kept]
    session.undo(len(session.moves))
    assert session.position == record.deal.start
    session.redo(len(record.moves))
    assert session.position == record.end


def draws_three(before, move, after):
    return move == DRAW and len(before.stock) - len(after.stock) == 3


def redeals(before, move, after):
    return move == REDEAL


def fills(before, move, after):
    return is_tableau(move.source) and len(before.pile(move.source)) == 1 and after.top(move.source)


@pytest.mark.parametrize("kind", [draws_three, redeals, fills])
def test_one_undo_takes_back_all_that_a_move_set_off(kind):
    record = recorded("queen-of-italy-lost")
    positions = record.positions()
    steps = zip(positions, record.moves, positions[1:], strict=False)
    index = next(index for index, step in enumerate(steps) if kind(*step))
    session = Session(Record(record.deal, record.moves[: index + 1]))
    session.undo()
    assert session.position == Record(record.deal, record.moves[:index]).end


def test_another_move_drops_the_undone_ones_but_the_same_move_does_not():
    record = recorded("terrace-won")
    session = Session(record)
    session.undo(len(session.moves))
    session.make(record.moves[0])
    session.redo()
    assert session.moves == list(record.moves[:2])
    session.undo(len(session.moves))
    session.make(next(move for move in session.position.legal if move != record.moves[0]))
    with pytest.raises(IllegalMoveError, match="no move to redo"):
        session.redo()


def test_undoing_too_much_changes_nothing():
    record = recorded("balcony-won")
    session = Session(Record(record.deal, record.moves[:2]))
    with pytest.raises(IllegalMoveError, match="only 2 moves to undo"):
        session.undo(3)
    assert len(session.moves) == 2
