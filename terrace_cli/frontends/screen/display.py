"""Runs the window on the terminal, behind calls that block as the prompt's do.

The application runs only inside `read` and `pause`. In between it stands still, with its picture
on the screen, so the controller works in the main thread and may ask a question in mid-command.
"""

import asyncio
import os
import signal
import sys
from collections.abc import Coroutine, Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import Self, TypeVar

from prompt_toolkit import Application
from prompt_toolkit.filters import Condition
from prompt_toolkit.output import ColorDepth
from prompt_toolkit.styles import Style as Styles

from terrace_cli.frontends.editor import wait_for_foreground
from terrace_cli.frontends.screen.keys import screen_keys
from terrace_cli.frontends.screen.mouse import (
    Click,
    Drag,
    Drop,
    Gesture,
    MenuEntry,
    Mouse,
    Page,
    Wheel,
)
from terrace_cli.frontends.screen.window import Window

_ESCAPE_SECONDS = 0.05  # how long Esc might be the start of another key's code
_WHEEL_ROWS = 3

_T = TypeVar("_T")
Input = str | Click | Drag | Drop


class WindowRunner:
    """Runs a window in a `with` block, and restores the terminal however that block ends."""

    def __init__(self, window: Window) -> None:
        self.is_searching = self._was_busy = False
        self._window = window
        self._inputs: asyncio.Queue[Input | BaseException] = asyncio.Queue()
        self._mouse = Mouse(self._on_gesture)
        self._keys = screen_keys(window, self._on_typed)
        has_colour = window.style.color
        self._app: Application[None] = Application(
            window.layout,
            key_bindings=self._keys,
            full_screen=True,
            # During a search, the terminal would echo the mouse's reports.
            mouse_support=Condition(lambda: not self.is_searching),
            color_depth=None if has_colour else ColorDepth.DEPTH_1_BIT,
            style=None if has_colour else Styles.from_dict({"completion-menu": "reverse"}),
            include_default_pygments_style=False,
            before_render=lambda _: window.measure(),
            after_render=self._claim_mouse,
        )
        self._app.ttimeoutlen = _ESCAPE_SECONDS
        self._runner = asyncio.Runner()
        self._search = ExitStack()
        self._cleanup = ExitStack()

    def __enter__(self) -> Self:
        wait_for_foreground()
        loop = self._runner.get_loop()
        loop.set_exception_handler(lambda _, report: self._fail(report.get("exception")))
        running = self._app.run_async(set_exception_handler=False, handle_sigint=False)
        self._task = loop.create_task(running)
        self._task.add_done_callback(lambda task: task.cancelled() or self._fail(task.exception()))
        self._cleanup.callback(self._app.renderer.reset)  # in case the first redraw fails
        self._cleanup.callback(self._runner.close)  # which cancels the application
        self._cleanup.callback(self._search.close)
        if sys.platform != "win32":
            before = signal.signal(signal.SIGTSTP, self._on_stop_signal)
            self._cleanup.callback(signal.signal, signal.SIGTSTP, before)
            self._keys.add("c-z")(lambda _: self._suspend())
        return self

    def __exit__(self, *_: object) -> None:
        with suppress(OSError):  # the terminal may be gone
            self._cleanup.close()

    def read(self) -> Input:
        """Return the next line or gesture. Raises `EOFError` and `KeyboardInterrupt`."""
        self._search.close()
        self._app.invalidate()
        taken = self._run(self._inputs.get())
        self._was_busy = True
        if isinstance(taken, BaseException):
            raise taken
        return taken

    def pause(self, seconds: float = 0) -> None:
        """Draw the window as it now is, and then wait for `seconds`."""
        self._run(self._draw_and_wait(seconds))

    @property
    def has_input(self) -> bool:
        return not self._inputs.empty()

    def begin_search(self) -> None:
        """Let Ctrl-C and Ctrl-Z send signals until the next `read`, as a search reads no keys."""
        if not self.is_searching:
            self.is_searching = True
            self._search.callback(self._end_search)
            self.pause()
            self._search.enter_context(self._app.input.cooked_mode())

    @contextmanager
    def lending_terminal(self) -> Iterator[None]:
        """Hand the terminal to another program for the block, and then draw everything again."""
        self._app.renderer.erase()
        with self._app.input.cooked_mode():
            yield
        self._app.invalidate()

    def _end_search(self) -> None:
        """Have the next redraw start from a blank screen, as keys may have been echoed anywhere."""
        self.is_searching = False
        with suppress(OSError):
            self._app.renderer.erase(leave_alternate_screen=False)
            self._app.output.erase_screen()
            self._app.output.cursor_goto(0, 0)

    def _run(self, work: Coroutine[object, object, _T]) -> _T:
        """Run the application until `work` is done."""
        if self._was_busy:
            self._mouse.extend_double_click()
            self._was_busy = False
        return self._runner.run(work)

    async def _draw_and_wait(self, seconds: float) -> None:
        drawn = self._app.render_counter
        self._app.invalidate()
        while self._app.render_counter == drawn and not self._task.done():
            await asyncio.sleep(0.001)
        await asyncio.sleep(seconds)

    def _claim_mouse(self, app: Application[None]) -> None:
        """Route all mouse events to one handler, since a gesture may cross parts of the window."""
        self._mouse.targets = list(self._window.targets())
        rows, columns = app.output.get_size()
        handlers = app.renderer.mouse_handlers
        handlers.set_mouse_handler_for_range(0, columns, 0, rows, self._mouse.handle)

    def _on_typed(self, typed: str | BaseException) -> None:
        self._mouse.forget()
        self._inputs.put_nowait(typed)

    def _on_gesture(self, gesture: Gesture) -> None:
        """Scroll, turn a page or choose from the menu at once; queue any other gesture."""
        line, panel = self._window.line, self._window.panel
        match gesture:
            case Wheel(steps) if line.complete_state:
                (line.complete_next if steps > 0 else line.complete_previous)()
            case Wheel(steps):
                panel.scroll(steps * _WHEEL_ROWS)
            case Click(MenuEntry(number)):
                if line.complete_state and number < len(line.complete_state.completions):
                    line.apply_completion(line.complete_state.completions[number])
            case Click(target) if target is Page:
                panel.turn_page()
            case _:
                self._inputs.put_nowait(gesture)
                return
        self._app.invalidate()

    def _on_stop_signal(self, *_: object) -> None:
        """Suspend from the event loop, since the signal may have come in the middle of a redraw."""
        loop = self._runner.get_loop()
        loop.call_soon_threadsafe(self._suspend)
        if not loop.is_running():
            self.pause()

    def _suspend(self) -> None:
        """Give the terminal back to the shell, and stop until `fg`."""
        assert sys.platform != "win32"
        handler = signal.signal(signal.SIGTSTP, signal.SIG_DFL)
        with self.lending_terminal():
            os.kill(0, signal.SIGTSTP)  # the whole job, as the terminal itself would
        signal.signal(signal.SIGTSTP, handler)

    def _fail(self, error: BaseException | None) -> None:
        self._inputs.put_nowait(error or EOFError())
