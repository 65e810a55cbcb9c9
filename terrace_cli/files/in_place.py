"""Writes a game back into the file that it came from, and changes only the lines that must change.

So the author's comments, spellings and layout stay. Each result is read again before it is used.
"""

import codecs
import json
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from terrace_cli.files.checks.moves import move_text
from terrace_cli.files.load import InputFile
from terrace_cli.files.schema.lists import move_words, without_labels
from terrace_cli.files.syntax.document import Document
from terrace_cli.files.syntax.nodes import (
    Mapping,
    Node,
    Scalar,
    Sequence,
    children_of,
    items_of,
    word_of,
)
from terrace_cli.files.syntax.parse import parse
from terrace_cli.files.syntax.source import decoded
from terrace_cli.files.write_moves import block_key, block_list, indented, move_entries
from terrace_cli.game.notation.parse import TypedTurn
from terrace_cli.game.notation.parse import parse as parse_move
from terrace_cli.game.record import Record
from terrace_cli.text import fold


class _Edit(NamedTuple):
    """New text for a part of a document."""

    start: int
    end: int
    text: str


class _NoSmallEditError(Exception):
    """A value must be written anew as a whole."""


class OriginalFile:
    """A file as it was before the game in it went on."""

    def __init__(self, path: Path) -> None:
        self._name = str(path)
        data = b""
        with suppress(OSError):
            data = path.read_bytes()
        text = decoded(data) or ""
        self._line_end = "\r\n" if "\r\n" in text else "\n"
        self._byte_order_mark = "\ufeff" * data.startswith(codecs.BOM_UTF8)
        self._text = re.sub("\r\n?", "\n", text).removesuffix("\n") + "\n"
        self._game = self._only_game(self._text)

    def with_record(self, record: Record) -> str | None:
        """Return the file's text with the moves of `record`, or None if it has another deal."""
        if self._game is None or self._game[1].deal.listed != record.deal.listed:
            return None
        document, old = self._game
        start = self._start_of(document)
        editor = _Editor(document)
        for edits in editor.attempts(old, record):
            text = _applied(self._text, start, edits)
            if (written := self._only_game(text)) and written[1].line == record.line:
                return self._byte_order_mark + text.replace("\n", self._line_end)
        return None

    def _start_of(self, document: Document) -> int:
        return sum(len(line) + 1 for line in self._text.split("\n")[: document.lines_before])

    def _only_game(self, text: str) -> tuple[Document, Record] | None:
        games = InputFile(self._name, data=text.encode()).games()
        document, record, *_ = next(games)
        is_faulty = any(problem.is_error for problem in document.problems)
        return None if record is None or is_faulty or next(games, None) else (document, record)


def _applied(text: str, offset: int, edits: list[_Edit]) -> str:
    """Return `text` with the edits, whose places count from `offset`."""
    parts: list[str] = []
    done = 0
    for start, end, new in sorted(edits, key=lambda edit: edit.start):
        parts += text[done : offset + start], new
        done = offset + end
    return "".join([*parts, text[done:]])


class _Editor:
    """Finds the edits that give a node a new value. Values are those of `move_entries`."""

    def __init__(self, document: Document) -> None:
        self._document, self._text = document, document.text

    def attempts(self, old: Record, new: Record) -> Iterator[list[_Edit]]:
        """Yield the smallest edits first, and then those that write all the moves anew."""
        root = parse(self._document)
        assert isinstance(root, Mapping)
        before, after = move_entries(old), move_entries(new)
        ending = list(self._ending(root, old, new))
        yield self._key(root, "moves", before, after) + ending
        yield self._new_key(root, "moves", after) + ending

    def _ending(self, root: Mapping, old: Record, new: Record) -> Iterator[_Edit]:
        """Bring the status and the score up to date, where the file expects them."""
        _, expect = _pair(root, "expect") or (None, None)
        for name in ("status", "score"):
            value = getattr(new.end, name)
            pair = _pair(expect, name) if isinstance(expect, Mapping) else None
            if pair and value != getattr(old.end, name):
                text = json.dumps(value) if self._document.is_json else str(value)
                yield _Edit(self._start(pair[1]), self._end(pair[1]), text)

    def _key(self, node: Mapping, key: str, old: Any, new: Any) -> list[_Edit]:
        if old == new:
            return []
        if (pair := _pair(node, key)) and isinstance(old, list):
            with suppress(_NoSmallEditError):
                return self._list(pair[1], old, new)
        return self._new_key(node, key, new)

    def _new_key(self, node: Mapping, key: str, value: Any) -> list[_Edit]:
        """Write a key anew, or add it. The comments among its old moves are kept above it."""
        pair, column = _pair(node, key), node.start.column
        if node.flow_end and pair:
            return [_Edit(self._start(pair[1]), self._end(pair[1]), json.dumps(value))]
        if node.flow_end:
            end = self._end(node.pairs[-1][1])
            return [_Edit(end, end, f', "{key}": {json.dumps(value)}')]
        if pair is None:
            return [self._lines_after(node, block_key(key, value), column)]
        start, end = self._start(pair[0]), self._end(pair[1])
        comments = self._comments(start, pair[1]) if key == "moves" else []
        return [
            _Edit(start, start, "".join(comment + " " * column for comment in comments)),
            *self._replaced(start, end, block_key(key, value), column),
        ]

    def _comments(self, start: int, node: Node) -> list[str]:
        """Return the comments from `start` to the end of `node`. A # inside a note is not one."""
        gaps, done = [], start
        for scalar in _scalars_in(node):
            gaps.append(self._text[done : self._start(scalar)])
            done = self._end(scalar)
        return re.findall(r"\s(#.*\n)", "".join([*gaps, self._text[done : self._end(node) + 1]]))

    def _list(self, node: Node, old: list[Any], new: list[Any]) -> list[_Edit]:
        if isinstance(node, Sequence) and not node.flow_end:
            return list(self._block_list(node, old, new))
        added = new[len(old) :]
        if not old or new[: len(old)] != old:
            raise _NoSmallEditError
        is_text = all(isinstance(entry, str) for entry in added)
        if isinstance(node, Sequence) and (is_text or self._document.is_json):
            end, spell = self._end(node.items[-1]), json.dumps if self._document.is_json else str
            return [_Edit(end, end, "".join(f", {spell(entry)}" for entry in added))]
        if isinstance(node, Scalar) and node.style == "|" and is_text:
            last_line = self._text[self._line_start(self._end(node)) :]
            column = len(last_line) - len(last_line.lstrip(" "))
            return [self._lines_after(node, "".join(f"{entry}\n" for entry in added), column)]
        raise _NoSmallEditError

    def _block_list(self, node: Sequence, old: list[Any], new: list[Any]) -> Iterator[_Edit]:
        """Keep each item while the moves are the same, and replace the rest by the new ones."""
        if not new:
            raise _NoSmallEditError
        column, done = node.start.column, 0
        for index, item in enumerate(node.items):
            count = self._move_count(item)
            before, after = old[done : done + count], new[done : done + count]
            if list(map(_bare, before)) != list(map(_bare, after)):
                start = self._line_start(self._start(item))
                yield _Edit(start, start, indented(block_list(new[done:]), column))
                yield from map(self._deleted, node.items[index:])
                return
            if before != after:
                yield from self._item(item, before, after, column)
            done += count
        yield self._lines_after(node, block_list(new[done:]), column)

    def _item(self, item: Node, old: list[Any], new: list[Any], column: int) -> list[_Edit]:
        """Change the annotations of an item, which is a variation or stands for some moves."""
        if isinstance(item, Sequence):
            with suppress(_NoSmallEditError):
                return self._list(item, old[0], new[0])
        elif isinstance(item, Mapping) and not item.flow_end and len(old) == 1:
            before, after = _as_mapping(old[0]), _as_mapping(new[0])
            if before.keys() <= after.keys():
                # A new key must come after anything that is added to the last of the old ones.
                keys = before | after
                edits = (self._key(item, key, before.get(key), after[key]) for key in keys)
                return [edit for each in edits for edit in each]
        dash = self._line_start(self._start(item)) + column
        return self._replaced(dash, self._end(item), block_list(new), column)

    def _move_count(self, item: Node) -> int:
        """Return how many values an item stands for: its moves, or one variation."""
        if isinstance(item, Sequence):
            return 1
        pair = _pair(item, "move") if isinstance(item, Mapping) else None
        texts = items_of(pair[1] if pair else without_labels(item))
        words = (word for text in texts for word in move_words(self._document, text))
        moves = (parse_move(move_text(word)) for word in words)
        return sum(move.times if isinstance(move, TypedTurn) else 1 for move in moves)

    def _replaced(self, start: int, end: int, text: str, column: int) -> list[_Edit]:
        """Put lines in place of a part. A comment that follows it stays on the first of them."""
        first, _, rest = text.partition("\n")
        after = self._next_line(end)
        return [_Edit(start, end, first), _Edit(after, after, indented(rest, column))]

    def _lines_after(self, node: Node, text: str, column: int) -> _Edit:
        after = self._next_line(self._end(node))
        return _Edit(after, after, indented(text, column))

    def _deleted(self, item: Node) -> _Edit:
        return _Edit(self._line_start(self._start(item)), self._next_line(self._end(item)), "")

    def _start(self, node: Node) -> int:
        return self._document.offset(node.start)

    def _end(self, node: Node) -> int:
        """Return the offset just after the node's last visible character."""
        mark = node.end if isinstance(node, Scalar) else node.flow_end
        if mark is None:
            return self._end(children_of(node)[-1])
        end = self._document.offset(mark)
        while self._text[end - 1].isspace():  # a block ends where the next line begins
            end -= 1
        return end

    def _line_start(self, offset: int) -> int:
        return self._text.rfind("\n", 0, offset) + 1

    def _next_line(self, offset: int) -> int:
        return self._text.index("\n", offset) + 1


def _pair(node: Mapping, key: str) -> tuple[Node, Node] | None:
    return next((pair for pair in node.pairs if fold(word_of(pair[0])) == key), None)


def _scalars_in(node: Node) -> list[Node]:
    """Return the scalars under `node`, but not `node` itself, which may be a block of moves."""
    if isinstance(node, Scalar):
        return []
    return [
        scalar
        for child in children_of(node)
        for scalar in ([child] if isinstance(child, Scalar) else _scalars_in(child))
    ]


def _as_mapping(entry: str | dict[str, Any]) -> dict[str, Any]:
    return {"move": entry} if isinstance(entry, str) else entry


def _bare(value: Any) -> str:
    """Return the move of an entry, or the first move of a variation, without any annotation."""
    entry = value[0] if isinstance(value, list) else value
    return re.sub("[!?]", "", _as_mapping(entry)["move"])
