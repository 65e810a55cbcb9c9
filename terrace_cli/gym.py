"""A Gymnasium environment for every game: `gymnasium.make("terrace_cli.gym:Terrace-v0")`.

It needs the `gym` extra, so nothing else in the package imports it.
"""

from collections.abc import Mapping, Sequence
from typing import Any, cast

import gymnasium
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from terrace_cli.api import Game, Move, View, deal
from terrace_cli.game.cards import FACE_DOWN, PACK, RANKS
from terrace_cli.game.rules.games import DEFAULT_GAME
from terrace_cli.game.shuffle import MAX_SEED
from terrace_cli.players.referee import MOST_IDLE_MOVES
from terrace_cli.show.board.text import draw_board
from terrace_cli.show.style import Style

__all__ = ["TerraceEnv"]

Observation = dict[str, NDArray[np.int8]]

_CARD_NUMBERS = {card.text: number for number, card in enumerate((*PACK, FACE_DOWN), start=1)}
_PICTURE_STYLE, _PICTURE_ROWS = Style(ascii=True), 24
_TURN = 0  # the action that draws or redeals


class TerraceEnv(gymnasium.Env[Observation, np.int64]):
    """One deal an episode, seen as a player sees it. Each card sent home is rewarded with 1."""

    metadata = {"render_modes": ["ansi", "rgb_array"], "render_fps": 4}  # noqa: RUF012

    def __init__(
        self,
        game: str = DEFAULT_GAME,
        rules: Mapping[str, object] | None = None,
        render_mode: str | None = None,
    ) -> None:
        """Take `game` and `rules` as `deal` does. Raises `ValueError`."""
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise ValueError(f'render_mode is "ansi", "rgb_array" or None, not {render_mode!r}')
        self.render_mode = render_mode
        self._start = self._position = deal(0, game, rules)
        self._moves: list[Move] = []
        self._idle_steps = 0

        piles = [f"t{number}" for number in range(1, len(self._start.tableau) + 1)]
        ways = [(source, target) for source in (*piles, "r", "w") for target in (*piles, "f")]
        self._actions = {way: action for action, way in enumerate(ways, start=_TURN + 1)}
        self.action_space = spaces.Discrete(len(ways) + 1)

        self._card_count = len(self._start.foundations) * len(RANKS)
        highest = max(_CARD_NUMBERS.values())
        boxes: dict[str, spaces.Space[Any]] = {
            key: spaces.Box(0, highest, array.shape, np.int8)
            for key, array in self._observation().items()
        }
        self.observation_space = cast(spaces.Space[Observation], spaces.Dict(boxes))

    @property
    def view(self) -> View:
        """What the observation shows, as a bot would get it."""
        return self._position.view()

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Start the deal of `seed`, or else a deal that the environment's generator picks."""
        super().reset(seed=seed)
        if seed is None:
            seed = int(self.np_random.integers(MAX_SEED, endpoint=True, dtype=np.uint64))
        self._start = self._position = deal(seed, self._start.game, self._start.rules)
        self._moves, self._idle_steps = [], 0
        return self._observation(), self._info()

    def step(self, action: np.int64 | int) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """Make a move. An action that the mask rules out changes nothing."""
        before = self._position
        if move := self.move_of(action):
            self._position = before.after(move)
            self._moves.append(move)
        has_progressed = self._position._state.progress > before._state.progress
        self._idle_steps = 0 if has_progressed else self._idle_steps + 1
        reward = float(self._position.score - before.score)
        terminated = self._position.status != "playing"
        truncated = not terminated and self._idle_steps >= MOST_IDLE_MOVES
        return self._observation(), reward, terminated, truncated, self._info()

    def render(self) -> Any:
        """Return the board as text for "ansi", or as a picture of that text for "rgb_array"."""
        if self.render_mode == "rgb_array":
            return _picture(
                draw_board(self._position._state.view, _PICTURE_STYLE, height=_PICTURE_ROWS)
            )
        return str(self.view) if self.render_mode == "ansi" else None

    def action_masks(self) -> NDArray[np.bool_]:
        """Return for each action whether it is legal."""
        mask = np.zeros(len(self._actions) + 1, np.bool_)
        mask[list(map(self.action_of, self._position.legal))] = True
        return mask

    def action_of(self, move: Move) -> int:
        """Return the action that makes `move`."""
        return _TURN if move.card is None else self._actions[move.source, move.target]

    def move_of(self, action: np.int64 | int) -> Move | None:
        """Return the move that `action` would make now, or None if it is not legal."""
        return next((move for move in self._position.legal if self.action_of(move) == action), None)

    def record(self) -> Game:
        """Return the episode so far. It holds the whole deal, so it is not for the agent."""
        return Game(self._start, self._moves)

    def _observation(self) -> Observation:
        view = self.view
        stock = view.stock or (FACE_DOWN.text,) * view.stock_size
        return {
            "reserve": _rows([view.reserve], max(len(self._start.reserve), 1))[0],
            "tableau": _rows(view.tableau, self._card_count),
            "foundations": _rows(view.foundations, len(RANKS)),
            "waste": _rows([view.waste], self._card_count)[0],
            "stock": _rows([stock[::-1]], self._card_count)[0],
            "redeals_used": np.array([view.redeals_used], np.int8),
        }

    def _info(self) -> dict[str, Any]:
        mask = self.action_masks().astype(np.int8)  # the type that `Discrete.sample` demands
        return {"action_mask": mask, "is_success": self._position.status == "won"}


def _rows(piles: Sequence[Sequence[str]], width: int) -> NDArray[np.int8]:
    """Return a row for each pile, with its top card first and zeros after its last."""
    rows = np.zeros((len(piles), width), np.int8)
    for row, pile in zip(rows, piles, strict=True):
        row[: len(pile)] = [_CARD_NUMBERS[card] for card in reversed(pile)]
    return rows


def _picture(text: str) -> NDArray[np.uint8]:
    """Return ASCII text as an RGB image. Every frame has one size, as a video needs."""
    from PIL import Image, ImageDraw, ImageFont

    image = Image.new("RGB", (_PICTURE_STYLE.width * 6, _PICTURE_ROWS * 12), "white")
    pen, font = ImageDraw.Draw(image), ImageFont.load_default_imagefont()  # 6 by 11 pixels
    for row, line in enumerate(text.splitlines()):
        pen.text((0, row * 12), line, fill="black", font=font)
    return np.array(image)


gymnasium.register("Terrace-v0", entry_point=f"{__name__}:TerraceEnv")
