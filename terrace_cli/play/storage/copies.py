"""The file that `save` writes."""

import os
from collections.abc import Generator
from pathlib import Path

from terrace_cli.disk import names_folder, would_overwrite, write_file
from terrace_cli.files.write import record_text
from terrace_cli.game.moves import UnreadableMoveError
from terrace_cli.game.record import Record
from terrace_cli.play.commands import CommandError
from terrace_cli.play.events import OverwriteQuestion
from terrace_cli.text import printable_path


def save_copy(record: Record, typed: str) -> Generator[OverwriteQuestion, None, Path]:
    """Asks before it replaces a file, and gives the path written."""
    if not typed or "\0" in typed:
        raise UnreadableMoveError('save needs the name of a file, as in "save game.yaml"')
    name = os.path.expanduser(typed.strip("\"'“”"))
    path = Path(name)
    if names_folder(name):
        path /= f"{record.deal.name}.yaml"
    try:
        if would_overwrite(path):
            yield (question := OverwriteQuestion(path))
            if not question.yes:
                raise CommandError(f"not saved: {printable_path(path)} exists")
        if names_folder(name):
            path.parent.mkdir(parents=True, exist_ok=True)
        write_file(path, record_text(record))
    except OSError as error:
        raise CommandError(f"cannot write {printable_path(path)}: {error.strerror}") from None
    return path
