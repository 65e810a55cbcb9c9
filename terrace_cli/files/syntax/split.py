"""Splits a file's text into documents."""

import re
from collections.abc import Iterator

from terrace_cli.files.syntax.document import Document

_MARKER = r"(?=---(?!\S))|\.\.\.(?!\S)|%(?:YAML|TAG) .*"
_YAML_BOUNDARY = re.compile(rf"(?m)^(?:{_MARKER})|\Z")
_JSON_BOUNDARY = re.compile(rf"(?m)^(?:{_MARKER}|(?<![:,\[]\n)(?=\{{))|\Z")
_BLANK = re.compile(r"(?:---(?!\S))?(?>\s+|#.*)*+")


def split_documents(text: str, name: str) -> Iterator[Document]:
    """Yield each document that is not blank, so that a syntax error stops only its own."""
    is_json = text.lstrip().startswith("{")
    start = lines_before = 0
    for boundary in (_JSON_BOUNDARY if is_json else _YAML_BOUNDARY).finditer(text):
        part, start = text[start : boundary.start()], boundary.end()
        if not _BLANK.fullmatch(part):
            yield Document(name, part, lines_before, is_json)
        lines_before += part.count("\n")
