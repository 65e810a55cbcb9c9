"""Where YAML is fussier than people: mend what is plain, and explain the rest."""

import re

import yaml

from terrace_cli.files.limits import MAX_VALUES
from terrace_cli.files.places import Stretch
from terrace_cli.files.source import Source
from terrace_cli.game.words import printable

_MOST_MENDS = 3 * MAX_VALUES  # a document that needs more is refused before the rest is read
# Tabs that indent nothing: before a comment, on an empty line, after a list's dash or a colon.
_IDLE_TABS = rb"(?m)^ *-[ \t]+|^[\w -]+:[ \t]+|(?<![ \t])[ \t]+(?=#|$)"
_JSON_STRING = rb'"(?:[^"\\\n]+|\\.)*+"?'
_SURROGATE_PAIR = rb"\\u(?i:d[89ab][0-9a-f]{2})\\u(?i:d[c-f][0-9a-f]{2})"
_FOREIGN_COMMENT = r"(?m)^[ \t]*+(//|/\*)"
_UNPRINTABLE = r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ufffe\uffff]"

_LINE_CAUSES = {
    r" *\t+(?=[^\s#])": "this line is indented with a tab, which YAML forbids; indent with spaces",
    r"(?:<{7}|={7}|>{7})": "this is a merge conflict's marker; resolve the conflict",
    r"```": "this is a Markdown code fence, not YAML; delete the line",
    r"[\w -]+:[^\s/\\]": "a key's colon needs a space after it",
}
_BRACKETS = {"flow sequence": "]", "flow mapping": "}"}


def parsable(source: Source) -> bytes:
    """The document as the parser needs it, with every value still at its line and column."""
    data = source.data
    if source.is_json and b"\\u" in data:
        return re.sub(_JSON_STRING, _without_surrogates, data, count=_MOST_MENDS)
    if b"\t" in data:
        return re.sub(_IDLE_TABS, _without_tabs, data, count=_MOST_MENDS)
    return data


def _without_tabs(gap: re.Match[bytes]) -> bytes:
    return gap[0].replace(b"\t", b" ")


def _without_surrogates(string: re.Match[bytes]) -> bytes:
    """JSON escapes an emoji as two halves, and YAML as one."""

    def joined(pair: re.Match[bytes]) -> bytes:
        halves = bytes.fromhex(pair[0].replace(b"\\u", b"").decode())
        return b"\\U%08x" % ord(halves.decode("utf-16-be"))

    return re.sub(_SURROGATE_PAIR, joined, string[0]).ljust(len(string[0]))


def explained(error: Exception, source: Source) -> tuple[Stretch | None, str]:
    """The place and the cause of a parser's error, in the words of someone who types deals."""
    if isinstance(error, yaml.MarkedYAMLError) and error.problem_mark:
        return _marked(error, source, error.problem_mark)
    if control := re.search(_UNPRINTABLE, source.text):
        message = f"the control character {printable(control[0])} cannot stand in YAML; delete it"
        return Stretch(*control.span()), message
    return None, "this is not YAML: an escape in quotes names no character"


def _marked(error: yaml.MarkedYAMLError, source: Source, mark: yaml.Mark) -> tuple[Stretch, str]:
    context, problem = error.context or "", error.problem or ""
    opening = error.context_mark or mark
    if "simple key" in context:
        mark = opening  # the parser only notices on the next line
    if comment := re.compile(_FOREIGN_COMMENT).search(source.text, 0, _at(source, mark).end):
        return Stretch(*comment.span(1)), "YAML has no such comments; start one with #"
    if not source.is_json and (cause := _line_cause(source, mark.line)):
        return cause
    at_fault, at_opening = _at(source, mark), _at(source, opening)
    for kind, bracket in _BRACKETS.items():
        if kind in context:
            return _unclosed(source, at_opening, at_fault, bracket)
    if "quoted scalar" in context and re.search("end of stream|document", problem):
        return at_opening, "this quote is never closed"
    if "mapping values" in problem:
        return _stray_colon(source, mark)
    return at_fault, _advice(context, problem)


def _at(source: Source, mark: yaml.Mark) -> Stretch:
    # The end of the document is shown at its last character, not on a line that is not there.
    start = min(source.offset(mark.line, mark.column), max(len(source.text.rstrip()) - 1, 0))
    return Stretch(start, start + 1)


def _line_cause(source: Source, line: int) -> tuple[Stretch, str] | None:
    start = source.offset(line)
    for pattern, message in _LINE_CAUSES.items():
        if match := re.compile(pattern).match(source.text, start):
            return Stretch(*match.span()), message
    return None


def _unclosed(
    source: Source, opening: Stretch, fault: Stretch, bracket: str
) -> tuple[Stretch, str]:
    if source.text.count(bracket) < source.text.count(source.text[opening.start]):
        return opening, f"this bracket is never closed; add {bracket}"
    return fault, f"a comma or {bracket} is missing before this"


def _stray_colon(source: Source, mark: yaml.Mark) -> tuple[Stretch, str]:
    """A colon in plain text: of the text itself, or of a key that YAML took for more text."""
    colon = _at(source, mark)
    before = source.text[source.offset(mark.line) : colon.start]
    if ": " in before or mark.line == 0:
        return colon, 'text that holds ": " must be in quotes, and each key needs its own line'
    if before.startswith(" "):
        return colon, "this key is indented more than the one before it; line them up"
    # A line above was taken for text, which the parser notices only at this line's key.
    above = source.text[: colon.start - len(before)].rstrip()
    start = above.rfind("\n") + 1
    if cause := _line_cause(source, above.count("\n")):
        return cause
    message = 'this is not "key: value"; put a colon and a space after a key, or # before a comment'
    return Stretch(start, colon.start), message


def _advice(context: str, problem: str) -> str:
    if "simple key" in context:
        return 'this is not "key: value"; add the colon, or indent it under the key it belongs to'
    if "escape" in problem:
        return r"this \ starts no escape that YAML knows; write \\, or use single quotes"
    if "cannot start any token" in problem or "anchor" in context or "alias" in context:
        return "text that starts with this character must be in quotes"
    if "flow node" in context:
        return "a value or a closing bracket is missing here; an empty pile is []"
    if "block scalar" in context:
        return "the text of a | block starts on the next line, indented"
    if "block mapping" in context or "block collection" in context:
        return "this does not fit the lines before it; check its indentation, and any quotes"
    return f"this is not YAML: {printable(problem)}"
