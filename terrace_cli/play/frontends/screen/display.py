"""The terminal under prompt-toolkit's control, behind calls that block as the prompt's do.

The application runs only inside `read` and `pause`. In between it stands still, with its picture
on the screen, so the controller works in the main thread and may ask a question in mid-command.
"""

import asyncio
from contextlib import ExitStack, suppress
from typing import Self

from prompt_toolkit import Application
from prompt_toolkit.output import ColorDepth
from prompt_toolkit.styles import Style as Styles

from terrace_cli.play.frontends.screen.window import Input, Window
from terrace_cli.play.scene import Scene
from terrace_cli.show.style import Style

_ESCAPE_SECONDS = 0.05  # how long Esc might be the start of another key's code


class Display:
    """Leaving its `with` block, in any way, puts the terminal back as it was."""

    def __init__(self, style: Style, scene: Scene) -> None:
        self._inputs: asyncio.Queue[Input | BaseException] = asyncio.Queue()
        self.window = Window(style, scene, self._inputs.put_nowait)
        self._app: Application[None] = Application(
            self.window.layout,
            key_bindings=self.window.keys,
            full_screen=True,
            mouse_support=True,
            color_depth=None if style.color else ColorDepth.DEPTH_1_BIT,
            style=None if style.color else Styles.from_dict({"completion-menu": "reverse"}),
            include_default_pygments_style=False,
        )
        self._app.ttimeoutlen = _ESCAPE_SECONDS
        self._runner = asyncio.Runner()
        self._search = ExitStack()
        self.is_searching = False

    def __enter__(self) -> Self:
        loop = self._runner.get_loop()
        loop.set_exception_handler(lambda _, report: self._fail(report.get("exception")))
        running = self._app.run_async(set_exception_handler=False, handle_sigint=False)
        self._task = loop.create_task(running)
        self._task.add_done_callback(lambda task: task.cancelled() or self._fail(task.exception()))
        return self

    def __exit__(self, *_: object) -> None:
        with suppress(OSError), ExitStack() as last:  # the terminal may be gone
            last.callback(self._app.renderer.reset)  # the application does not, in its first redraw
            last.callback(self._runner.close)  # which cancels the application, and lets it tidy up
            self._search.close()

    def read(self) -> Input:
        """The next line or click. Raises `EOFError` and `KeyboardInterrupt`, as a prompt does."""
        self._search.close()
        self._app.invalidate()
        taken = self._runner.run(self._inputs.get())
        if isinstance(taken, BaseException):
            raise taken
        return taken

    def pause(self, seconds: float = 0) -> None:
        """Show the window as it now is, and go on showing it for so long."""
        self._runner.run(self._show(seconds))

    @property
    def has_input(self) -> bool:
        return not self._inputs.empty()

    def begin_search(self) -> None:
        """Until the next `read`, Ctrl-C is a signal, as nothing else can stop the solver."""
        if self.is_searching:
            return
        self.pause()
        self.is_searching = True
        self._search.callback(self._end_search)
        self._app.output.disable_mouse_support()  # or the terminal would echo its reports
        self._app.output.flush()
        self._search.enter_context(self._app.input.cooked_mode())

    def _end_search(self) -> None:
        """Keys may have been echoed anywhere. The next redraw is whole, and asks for the mouse."""
        self.is_searching = False
        with suppress(OSError):
            self._app.renderer.erase(leave_alternate_screen=False)
            self._app.output.erase_screen()
            self._app.output.cursor_goto(0, 0)

    async def _show(self, seconds: float) -> None:
        drawn = self._app.render_counter
        self._app.invalidate()
        while self._app.render_counter == drawn and not (self._task.done() or self.has_input):
            await asyncio.sleep(0.001)
        await asyncio.sleep(seconds)

    def _fail(self, error: BaseException | None) -> None:
        self._inputs.put_nowait(error or EOFError())
