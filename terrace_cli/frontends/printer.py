"""Shows events as text, through a front end's functions for output and for questions."""

import sys
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from pathlib import Path
from time import monotonic

from terrace_cli.errors import TerraceError, describe_os_error
from terrace_cli.play import events
from terrace_cli.play.player import Player
from terrace_cli.play.scene import Scene
from terrace_cli.show import python_core
from terrace_cli.show.play import guidance
from terrace_cli.show.play.events import event_text
from terrace_cli.show.style import Style
from terrace_cli.text import fold, printable_path


@dataclass
class Printer:
    style: Style
    player: Player
    notice: Callable[[str], None]
    """Takes a line that belongs on standard error."""
    coach: bool = True
    """Whether to say that a game cannot be won, or that `auto` finishes it."""
    write: Callable[[str], None] = field(default=lambda text: print(text, flush=True))
    ask: Callable[[str], str | None] = field(default=lambda _: None)
    """Puts a question, and gives the line that answers it; None if there is none."""
    is_forced: Callable[[Path], bool] = field(default=lambda _: False)
    """Whether a file may be replaced without a question."""
    offers_course: bool = False
    _openings: set[str] = field(default_factory=set)

    def show(self, event: events.Event) -> None:
        if isinstance(event, events.OverwriteAsked):
            event.yes = self.is_forced(event.path) or self._confirm(self._text(event))
        elif isinstance(event, events.LeavingAsked):
            event.yes = self._confirm(self._text(event))
        elif isinstance(event, events.PageAsked):
            from terrace_cli.show.page import game_page, review_page

            record, analysis = event.record, event.analysis
            event.html = review_page(record, analysis) if analysis else game_page(record)
        elif isinstance(event, events.PageReady):
            self._open_page(event.html)
        elif isinstance(event, events.SearchStarted | events.DealFound | events.SaveFailed):
            self.show_if_notice(event)
        elif self.coach or not isinstance(event, events.GameUnwinnable):
            self.write(self._text(event))

    def show_if_notice(self, event: events.Event) -> None:
        """Show an event only if it belongs on standard error."""
        is_progress = isinstance(event, events.SearchStarted) and sys.stderr.isatty()
        if is_progress or isinstance(event, events.DealFound | events.SaveFailed):
            self.notice(self._text(event))

    def noting_python_core(self, happenings: Iterable[events.Event]) -> events.Events:
        """Yield each event. After a slow one, suggest the compiled core if it is not in use."""
        started = monotonic()
        for event in happenings:
            is_due = python_core.is_due(started)
            yield event
            if is_due:
                self.notice(self.style.sentence(python_core.NOTICE))
            started = monotonic()  # the front end may have waited for the player

    def say(self, text: str | None) -> None:
        if text:
            self.write(self.style.sentence(text))

    def introduce(self, opened: events.GameOpened) -> None:
        """Say what goes above a game's first board. An opening is not said twice in a sitting."""
        scene, offer = opened.scene, guidance.COURSE_OFFER if self.offers_course else None
        opening = guidance.opening(scene, offer)
        if opening not in self._openings:
            self._openings.add(opening)
            self.say(opening)
        self.say(guidance.deal_notes(scene, opened.notes))

    def toolbar(self, scene: Scene, style: Style) -> str:
        """Return the toolbar's text. It has no colour, and its cards are never spelled out."""
        text = guidance.toolbar(scene, coach=self.coach)
        return Style(ascii=style.ascii, width=style.width).sentence(text)

    def _text(self, event: events.Event) -> str:
        return event_text(event, self.style, self.player)

    def _open_page(self, html: str) -> None:
        from terrace_cli.show.page import open_page

        try:
            self.write(f"Opened {printable_path(open_page(html))} in the browser.")
        except (TerraceError, OSError) as error:
            if not self.player.is_at_terminal:
                raise
            cause = describe_os_error(error) if isinstance(error, OSError) else error
            self.write(f"The page was not opened: {cause}.")

    def _confirm(self, question: str) -> bool:
        return fold(self.ask(f"{question} [y/N] ") or "") in ("y", "yes")
