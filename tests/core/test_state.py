"""The core's rules are the engine's."""

from hypothesis import given, settings

from terrace_cli.game.moves import is_tableau
from terrace_cli.game.safety import is_safe
from terrace_cli.solver.core import Pruning, state_of
from terrace_cli.solver.core.constants import NONE
from terrace_cli.solver.lines import decode, encode
from terrace_cli.solver.reserve import stranded
from tests.strategies import records


def listed(state, position):
    count = state.list_moves()
    codes = state.moves[:count]
    codes += [state.turn()] if state.turn() != NONE else []
    return {decode(position, code) for code in codes}


def to_a_later_space(position, move):
    spaces = [index for index, pile in enumerate(position.tableau) if not pile]
    return is_tableau(move.target) and move.target in spaces[1:]


@settings(max_examples=60)
@given(records())
def test_the_core_follows_a_game_move_for_move(record):
    position = record.deal.start
    state = state_of(position)
    for move in record.moves:
        legal = {each for each in position.legal if not to_a_later_space(position, each)}
        assert listed(state, position) == legal
        state.play(encode(move))
        position = position.after(move)
        assert (state.score, state.reserve_left) == (position.score, len(position.reserve))
        assert (state.turned, state.talon_left) == (
            len(position.waste),
            len(position.waste + position.stock),
        )


@settings(max_examples=40)
@given(records())
def test_the_core_prunes_only_where_the_engine_agrees(record):
    for position in record.positions():
        state = state_of(position)
        if (safe := Pruning().safe_move(state)) != NONE:
            assert is_safe(position, decode(position, safe))
        if position.base is not None:
            assert Pruning().has_stranded_card(state) == (stranded(position) is not None)
