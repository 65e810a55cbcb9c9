"""Play at a terminal: read a line, carry it out, keep the game, print the board."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from terrace_cli.game.ending import Status
from terrace_cli.game.moves import DRAW, REDEAL, MoveError
from terrace_cli.game.words import printable
from terrace_cli.play.auto import plain_finish
from terrace_cli.play.completion import Offer
from terrace_cli.play.keyboard import board_height, fitted, open_keyboard
from terrace_cli.play.lines import line_offers, run_line, split_line
from terrace_cli.play.table import Table
from terrace_cli.show import coaching
from terrace_cli.show.difficulty import difficulty
from terrace_cli.show.style import Style

if TYPE_CHECKING:
    from terrace_cli.play.keeper import Keeper
    from terrace_cli.play.saves import SaveFile

_DRAWS = ("", "d", "draw")


class Prompt:
    def __init__(
        self,
        table: Table,
        resumed: SaveFile | None,
        warn: Callable[[str], None],
        after_line: Callable[[], None],
    ) -> None:
        self._table = table
        self._warn = warn
        self._after_line = after_line
        self._resumed = resumed
        self._keyboard = open_keyboard(table.style, self._offers, remember=True)
        self._typed = ""

    def run(self) -> None:
        self._open_game(teach=self._resumed is None)
        while not self._table.left:
            typed, self._typed = self._typed, ""
            try:
                self._take(self._keyboard.read(self._toolbar(), typed))
            except KeyboardInterrupt:
                continue
            except EOFError:
                break
        self._take_leave()

    @cached_property
    def _keeper(self) -> Keeper:
        """Made at the first line, so that the first prompt does not wait for the stores."""
        from terrace_cli.play.keeper import Keeper

        return Keeper(self._table.session, self._warn, self._resumed)

    def _take(self, line: str) -> None:
        table, keeper = self._table, self._keeper
        table.style = fitted(table.style)
        before = table.session.position
        refusal = self._carry_out(line)
        keeper.keep()
        if table.session is not keeper.session:
            self._resumed = None
            del self._keeper
            self._keeper.keep()
            self._open_game(teach=False)
        elif table.session.position is not before and not table.left:
            self._show()
        self._after_line()
        if refusal:
            self._say(refusal)

    def _carry_out(self, line: str) -> str | None:
        """Run `line`, and give the reason if it was cut short."""
        position = self._table.session.position
        if line.strip().lower() in _DRAWS and DRAW not in position.legal:
            if REDEAL in position.legal:
                self._typed = "redeal"
                return coaching.redeal_offer(position)
            if position.status is not Status.PLAYING:
                return f"The game is {position.status}: {coaching.next_step(position)}"
        try:
            # Text that is pasted in arrives as one line with breaks in it.
            for part in (line.strip() or "draw").splitlines():
                for said in run_line(self._table, part):
                    print(said, flush=True)
        except MoveError as error:
            return _refusal(error, line)
        except KeyboardInterrupt:
            print()
            return "Stopped."
        return None

    def _open_game(self, *, teach: bool) -> None:
        deal = self._table.session.deal
        rules = deal.start.rules
        paragraphs = [coaching.goal(rules), coaching.HOW_TO_TYPE] if teach else []
        if not deal.midgame and (odds := difficulty(rules)):
            paragraphs.append(odds)
        paragraphs += map(printable, (deal.notes or "").splitlines())
        self._say("\n".join(paragraphs))
        self._show()

    def _show(self) -> None:
        print(f"\n{self._table.view(board_height())}\n")
        is_over = self._table.session.position.status is not Status.PLAYING
        if is_over or not self._keyboard.has_toolbar:
            self._say(self._next_step() or "")

    def _say(self, text: str) -> None:
        if text:
            print(self._table.style.sentence(text), flush=True)

    def _next_step(self) -> str | None:
        position = self._table.session.position
        # While cards are still to be turned, looking for a finish would slow every move.
        if not position.stock and plain_finish(position):
            return 'The rest is plain: "auto" finishes the game.'
        return coaching.next_step(position)

    def _toolbar(self) -> str:
        style = self._table.style
        text = coaching.toolbar(self._table.session.position, self._next_step())
        return Style(ascii=style.ascii, width=style.width).sentence(text)

    def _offers(self, typed: str) -> list[Offer]:
        return line_offers(self._table.session.position, typed)

    def _take_leave(self) -> None:
        if not self._keeper.is_saved:
            return
        if self._table.session.position.status is Status.PLAYING:
            self._say('The game is saved: "terrace play --resume" returns to it.')
        else:
            print(f"The game is kept in {printable(str(self._keeper.file.path))}")


def _refusal(error: MoveError, line: str) -> str:
    reason = str(error) if str(error).endswith("?") else f"{error}."
    reason = re.sub(r"^[a-z](?=[a-z])", lambda first: first[0].upper(), reason)  # but not t3
    has_several = len(split_line(line)) > 1 or len(line.strip().splitlines()) > 1
    return f"{reason} Nothing after it was played." if has_several else reason
