"""Have a built-in player, or a user's function from a view to a move, play one game."""

import inspect
import random
from collections import deque
from collections.abc import Callable, Sequence
from functools import partial

from terrace_cli.api.games import Game
from terrace_cli.api.positions import Position, View, moves_meant
from terrace_cli.game import moves as engine_moves
from terrace_cli.game import position as engine
from terrace_cli.players.lineup import BUILT_IN, attempt
from terrace_cli.players.referee import ForfeitError, Referee, generator_seed
from terrace_cli.text import fold, listed, quoted

RESIGN = "resign"

Answer = str | Sequence[str]
"""A move, or a list or tuple of moves to make in turn."""
Bot = Callable[[View], Answer] | Callable[[View, random.Random], Answer]


def play_out(position: Position, player: str | Bot) -> Game:
    """Return the game that `player` plays from `position`, just as it would in a survey.

    `player` is a bot, or "perfect", "fair", "casual" or "random". What a bot raises is passed on,
    and any other fault that would forfeit the game raises `ValueError`.
    """
    game = Game(position)
    if isinstance(player, str):
        if player not in BUILT_IN:
            choices = listed(BUILT_IN, "or")
            raise ValueError(f"{quoted(player)} is not a player; give a function, {choices}")
        return Game(position, map(str, attempt(BUILT_IN[player], game._record).moves))
    position._state.require_known()
    referee = Referee(position._state)
    try:
        run_bot(player, position.game, referee)
    except ForfeitError as error:
        raise ValueError(f"at move {len(referee.moves) + 1} the bot {error}") from None
    return Game(position, map(str, referee.moves))


def run_bot(bot: Callable[..., object], game: str, referee: Referee) -> None:
    """Let `bot` play the referee's game. Raises `ForfeitError`, and whatever the bot raises."""
    seed = generator_seed(referee.position.view)
    choose = _with_generator(bot, random.Random(seed))
    planned: deque[object] = deque()

    def chosen_moves(view: engine.View) -> Sequence[engine_moves.Move]:
        if not planned:
            answer = choose(View(view, game))
            planned.extend(answer if isinstance(answer, list | tuple) else [answer])
        return _legal_moves(referee.position, planned.popleft()) if planned else ()

    callers_state = random.getstate()
    random.seed(seed)  # for bots that call the module's own functions
    try:
        referee.play(chosen_moves)
    finally:
        random.setstate(callers_state)


def _with_generator(bot: Callable[..., object], rng: random.Random) -> Callable[[View], object]:
    """Return a function that calls `bot`, with `rng` only if the bot requires a second argument."""
    try:
        parameters = inspect.signature(bot).parameters.values()
    except ValueError:  # some compiled functions have no signature
        return bot
    required = [
        each
        for each in parameters
        if each.default is each.empty and each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD)
    ]
    if len(required) != 2:
        return bot
    if required[1].kind is inspect.Parameter.KEYWORD_ONLY:
        return partial(bot, **{required[1].name: rng})
    return lambda view: bot(view, rng)


def _legal_moves(position: engine.Position, answer: object) -> Sequence[engine_moves.Move]:
    """Return the moves that a bot's answer stands for. Raises `ForfeitError`."""
    if not isinstance(answer, str):
        kind = "None" if answer is None else f"a value of type {type(answer).__name__}"
        raise ForfeitError(f"returned {kind}, which is not a move")
    if fold(answer) == RESIGN:
        return ()
    try:
        reading = moves_meant(position, answer)
        reading.played_on(position)
    except engine_moves.MoveError as error:
        raise ForfeitError(f"played {quoted(answer)}, but {error}") from None
    return reading.moves
