"""The commands that work alike in many modes, such as those that show something or save a copy."""

import os
from collections.abc import Generator
from pathlib import Path

from terrace_cli.disk import names_folder, suffix_format, would_overwrite, write_file
from terrace_cli.errors import describe_os_error
from terrace_cli.files.write import record_for_file
from terrace_cli.game.cards import FACE_DOWN
from terrace_cli.game.moves import DRAW, UnreadableMoveError
from terrace_cli.game.position import Playable
from terrace_cli.play import events
from terrace_cli.play.arguments import CommandError
from terrace_cli.play.events import Events, Topic
from terrace_cli.play.mode import Mode
from terrace_cli.storage.home import refuse_saved_game
from terrace_cli.storage.saves import SavedGames
from terrace_cli.text import printable_path


def show(mode: Mode, topic: Topic) -> Events:
    yield events.TopicShown(topic, mode.scene)


def draw_until_playable(mode: Mode) -> Events:
    """Draw once, and then again until the waste's card has a move or a card has to be named."""
    position, count = mode.session.position_as_seen, 1
    while DRAW in position.legal:
        position = Playable.after(position, DRAW)  # which leaves an unknown card face down
        if position.can_play_waste or FACE_DOWN in position.waste or DRAW not in position.legal:
            break
        count += 1
    return mode.enter(f"draw x{count}")


def history(mode: Mode) -> Events:
    yield events.HistoryShown(tuple(mode.session.moves))


def statistics(_: Mode) -> Events:
    try:
        results = SavedGames().results()
    except OSError as error:
        raise CommandError(f"cannot read {describe_os_error(error)}") from None
    yield events.StatisticsShown(tuple(results.values()))


def save(mode: Mode, argument: str) -> Events:
    """Write the game to a file of the format that its suffix names."""
    if not argument or "\0" in argument:
        raise UnreadableMoveError('save needs the name of a file, as in "save game.yaml"')
    name, record = os.path.expanduser(argument.strip("\"'“”")), mode.record
    path = Path(name, f"{record.deal.name}.yaml") if names_folder(name) else Path(name)
    is_page = suffix_format(path) == "html"
    try:
        if would_overwrite(path):
            refuse_saved_game(path)
            yield (question := events.OverwriteAsked(path))
            if not question.yes:
                raise CommandError(f"not saved: {printable_path(path)} exists")
        if names_folder(name):
            path.parent.mkdir(parents=True, exist_ok=True)
        text = (yield from _page_html(mode)) if is_page else record_for_file(mode.record, path)
        write_file(path, text)
    except OSError as error:
        raise CommandError(f"cannot write {printable_path(path)}: {error.strerror}") from None
    if mode.session is mode.context.game and not is_page:
        mode.context.stores.note_copy(mode.session)
    yield events.CopySaved(path)


def page(mode: Mode) -> Events:
    html = yield from _page_html(mode)
    yield events.PageReady(html)


def quit(mode: Mode) -> Events:
    yield from mode.context.stores.confirm_leaving(mode.context.game)
    mode.context.has_quit = True


def _page_html(mode: Mode) -> Generator[events.Event, None, str]:
    """Ask the front end for the page of the game, with its review if that has been made."""
    from terrace_cli.storage.reviews import kept_analysis

    record, analysed = mode.record, mode.context.game.analysed
    analysis = analysed[1] if analysed and analysed[0] == record.bare else kept_analysis(record)
    yield (asked := events.PageAsked(record, analysis))
    return asked.html
