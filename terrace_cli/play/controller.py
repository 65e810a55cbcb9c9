"""Runs a game for any front end: lines go in, events come out, and every move is saved."""

from bisect import bisect_left
from collections.abc import Callable
from time import monotonic

from terrace_cli.errors import TerraceError
from terrace_cli.game.ending import Status
from terrace_cli.game.moves import REDEAL, MoveError, UnreadableMoveError
from terrace_cli.play import events
from terrace_cli.play.arguments import CommandError
from terrace_cli.play.events import Event, Events
from terrace_cli.play.lines import advising_on_slips, read_command, split_line
from terrace_cli.play.mode import Context, Mode
from terrace_cli.play.modes.playing import GameMode
from terrace_cli.play.scene import Finished, Naming, Playing, Scene
from terrace_cli.solver.unwinnable import why_unwinnable
from terrace_cli.text import quoted

# Longer than a key waits before it repeats, so that a held Enter never takes the redeal.
PAUSE_SECONDS = 1.0


class Controller:
    """Hands each entry of a line to its command or to the current mode.

    The work is done as the events are taken, so a front end must take them all.
    """

    def __init__(self, context: Context, first_mode: Callable[[Context], Mode] = GameMode) -> None:
        self._context = context
        self._redeal_offered_at: float | None = None
        context.modes = [first_mode(context)]

    @property
    def scene(self) -> Scene:
        return self._context.mode.scene

    @property
    def has_quit(self) -> bool:
        return self._context.has_quit

    @property
    def offers_redeal(self) -> bool:
        """Whether the last line was a draw from an empty stock, with a redeal left."""
        return self._redeal_offered_at is not None

    def open(self) -> Events:
        yield from self._context.mode.open()
        yield from self._save()
        yield from self._warn_if_unwinnable()
        yield from self._ask_for_card()

    def close(self) -> Events:
        stores = self._context.stores
        yield from stores.close()
        if save := stores.saved_in:
            yield events.GameClosed(save.name, GameMode(self._context).scene)

    def submit(self, line: str) -> Events:
        """Run a line from a prompt, where Enter alone has a meaning and Ctrl-C stops the line."""
        scene = self.scene
        is_enter, line = not line.strip(), line.strip() or self._context.mode.default_line
        is_draw = line.lower() in ("d", "dd", "draw") and not isinstance(scene.mode, Naming)
        offered_at, self._redeal_offered_at = self._redeal_offered_at, None
        if is_draw and REDEAL in scene.view.legal and not scene.has_resigned:
            if is_enter and offered_at and monotonic() - offered_at >= PAUSE_SECONDS:
                yield from self.run(str(REDEAL))
            else:
                self._redeal_offered_at = monotonic()
                yield events.RedealOffered(scene.view)
        elif is_draw and isinstance(scene.mode, Finished):
            yield events.GameOver(scene)
        else:
            yield from self.run(line, stops=(KeyboardInterrupt, MemoryError))

    def run(self, line: str, *, stops: tuple[type[BaseException], ...] = ()) -> Events:
        """Carry out each move and command of a line, up to the first that is refused."""
        game = self._context.game
        first = shown = self.scene
        ending: Event | None = None
        # Text that is pasted in arrives as one line with breaks in it.
        entries = [entry for part in line.splitlines() for entry in split_line(part)]
        made, drops_rest = 0, False
        try:
            for number, entry in enumerate(entries, start=1):
                drops_rest = number < len(entries)
                session, before = self._context.game, len(self._context.game.moves)
                for event in self._carry_out(entry):
                    yield from self._save()
                    yield event
                    if isinstance(event, events.GameOpened | events.SceneChanged):
                        shown = event.scene
                yield from self._save()
                made += max(len(session.moves) - before, 0)
                if self.has_quit:
                    break
        except MoveError as error:
            ending = events.LineRefused(error, drops_rest, made)
        except TerraceError as error:
            ending = events.LineRefused(CommandError.like(error), drops_rest, made)
        except stops as error:
            ending = events.LineInterrupted(out_of_memory=isinstance(error, MemoryError))
        yield from self._save()
        if _needs_drawing(self.scene, shown):
            yield events.SceneChanged(self._with_win(self.scene, shown))
        yield from self._warn_if_unwinnable(first if self._context.game is game else None)
        if ending:
            yield ending
        yield from self._ask_for_card()

    def _save(self) -> Events:
        return self._context.stores.save(self._context.game)

    def _carry_out(self, entry: str) -> Events:
        mode, player = self._context.mode, self._context.player
        state = type(mode.state)
        command, argument = read_command(entry, state, player)
        if command is None:
            with advising_on_slips(entry, state):
                yield from mode.enter(entry)
        elif player.reads_json and not command.for_programs:
            raise UnreadableMoveError(f'"{command.name}" is not available with --format json')
        elif state not in command.modes:
            raise CommandError(f'"{command.name}" does not work here; {mode.way_out}')
        elif command.takes_argument:
            yield from command.handler(mode, argument)
        elif argument:
            message = f"{command.name} takes nothing after it, but got {quoted(argument)}"
            raise UnreadableMoveError(message)
        else:
            yield from command.handler(mode)

    def _warn_if_unwinnable(self, before: Scene | None = None) -> Events:
        """Warn a coached player that the game cannot be won, unless it was so in `before`."""
        scene, positions = self.scene, self._context.game.positions
        if not scene.player.is_coached or not isinstance(scene.mode, Playing):
            return
        if (cause := why_unwinnable(scene.view)) and not (before and why_unwinnable(before.view)):
            first = bisect_left(positions, True, key=lambda each: bool(why_unwinnable(each.view)))
            yield events.GameUnwinnable(cause, len(positions) - first if first else 0)

    def _with_win(self, scene: Scene, shown: Scene) -> Scene:
        """Return `scene` with the figures of its win, if the game was won since `shown`."""
        is_news = scene.status is Status.WON and isinstance(shown.mode, Playing | Naming)
        return scene._replace(win=self._context.stores.win()) if is_news else scene

    def _ask_for_card(self) -> Events:
        state = self._context.mode.state
        if isinstance(state, Naming) and not self.has_quit:
            yield events.CardAsked(state)


def _needs_drawing(scene: Scene, shown: Scene) -> bool:
    is_new = scene.view is not shown.view or type(scene.mode) is not type(shown.mode)
    return is_new and not isinstance(scene.mode, Naming)
