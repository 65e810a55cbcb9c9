"""Explains YAML syntax errors in plain words."""

import re

import yaml

from terrace_cli.files.syntax.document import Document
from terrace_cli.files.syntax.locate import offset_of
from terrace_cli.text import one_line, printable, printable_path, quoted

_FOREIGN_COMMENT = r"(?m)^[ \t]*+(//|/\*)"
_UNPRINTABLE = r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ufffe\uffff]"
_ANNOTATION_KEY = r"(?im)^(?P<indent> *+)(?P<name>note|review|instead|expect):"
_LIST_ENTRY = r"(?im)^(?P<dashes>(?P<indent> *+)(?>- ++)++)(?!\[)(?P<key>move:)?(?P<rest>[^\n#]*)"
_TEXT_WITH_SIGN = r"(?i)[ -]*(?:notes?|review|title|author): +(?P<sign>[\[{!]|[\"'](?!.*\\))"
_LINES_SEARCHED = 200

_LINE_CAUSES = {
    r" *\t+(?=[^\s#])": "this line is indented with a tab, which YAML forbids; indent with spaces",
    r"(?:<{7}|={7}|>{7})": "this is a merge conflict's marker; resolve the conflict",
    r"```": "this is a Markdown code fence, not YAML; delete the line",
    r"[\w -]+:[^\s/\\]": "a key's colon needs a space after it",
}
_BRACKETS = {"flow sequence": "]", "flow mapping": "}"}
# Each key is a pattern for the context and problem in libyaml's error.
_ADVICE = {
    "simple key": 'this is not "key: value"; '
    "add the colon, or indent it under the key it belongs to",
    "escape": r"this \ starts no escape that YAML knows; write \\, or use single quotes",
    "start any token|anchor|alias": "text that starts with this character must be in quotes",
    "flow node": "a value or a closing bracket is missing here; an empty pile is []",
    "block scalar": "the text of a | block starts on the next line, indented",
    "block (mapping|collection)": "this does not fit the lines before it; "
    "check its indentation, and any quotes",
}

Cause = tuple[slice | None, str]


def explain(error: yaml.YAMLError, document: Document) -> Cause:
    """Return the characters at fault, and a message that says how to correct them."""
    if isinstance(error, yaml.MarkedYAMLError) and error.problem_mark:
        return _explain_at_mark(error, document, error.problem_mark)
    if control := re.search(_UNPRINTABLE, document.text):
        message = f"the control character {printable(control[0])} cannot stand in YAML; delete it"
        return slice(*control.span()), message
    return None, f"this is not YAML: {printable_path(error)}"


def _explain_at_mark(error: yaml.MarkedYAMLError, document: Document, mark: yaml.Mark) -> Cause:
    text, context, problem = document.text, error.context or "", error.problem or ""
    opening = error.context_mark or mark
    if "simple key" in context:
        mark = opening  # the parser only notices on the next line
    if comment := re.compile(_FOREIGN_COMMENT).search(text, 0, _character_at(text, mark).stop):
        return slice(*comment.span(1)), "YAML has no such comments; start one with #"
    if not document.is_json and (cause := _line_cause(text, mark.line)):
        return cause
    if not document.is_json and (cause := _misaligned_annotation(text, mark.line)):
        return cause
    if "document start" in problem and (
        indent := re.match(r"(?>\s*#.*|\s*\n|---.*)*+( +)\S", text)
    ):
        return slice(*indent.span(1)), "this line starts with a space, but a later key does not"
    at_fault, at_opening = _character_at(text, mark), _character_at(text, opening)
    for kind, bracket in _BRACKETS.items():
        if kind in context:
            return _unclosed(text, at_opening, at_fault, bracket)
    if "quoted scalar" in context and re.search("end of stream|document", problem):
        return at_opening, "this quote is never closed"
    if "mapping values" in problem:
        return _stray_colon(text, mark)
    text_start = re.compile(_TEXT_WITH_SIGN).match(text, offset_of(text, mark.line))
    if text_start and re.search("block mapping|tag", context):
        message = "text that starts with this character must be in quotes, all of it"
        return slice(*text_start.span("sign")), message
    advice = (said for kind, said in _ADVICE.items() if re.search(kind, f"{context} {problem}"))
    return at_fault, next(advice, f"this is not YAML: {printable(problem)}")


def _character_at(text: str, mark: yaml.Mark) -> slice:
    # The end of the document is shown at its last character, not on a line that is not there.
    start = min(offset_of(text, mark.line, mark.column), max(len(text.rstrip()) - 1, 0))
    return slice(start, start + 1)


def _line_cause(text: str, line: int) -> Cause | None:
    start = offset_of(text, line)
    for pattern, message in _LINE_CAUSES.items():
        if match := re.compile(pattern).match(text, start):
            return slice(*match.span()), message
    return None


def _misaligned_annotation(text: str, line: int) -> Cause | None:
    """Explain a key such as "note" that is on `line`, or just above, but not under its "move"."""
    start = offset_of(text, max(line - _LINES_SEARCHED, 0))
    lines = text[start : offset_of(text, line + 1)]
    *_, key = None, *re.finditer(_ANNOTATION_KEY, lines)
    # In the first column, it reads as a key of the file, and the fault shows only further on.
    if key is None or (key["indent"] and "\n" in lines[key.end() :].rstrip()):
        return None
    column, name = len(key["indent"]), quoted(key["name"])
    entries = re.finditer(_LIST_ENTRY, lines[: key.start()])
    *_, owner = None, *(entry for entry in entries if len(entry["indent"]) <= column)
    if owner is None or (owner["key"] and len(owner["dashes"]) == column):
        return None
    if owner["key"]:
        fix = f"indent it by {len(owner['dashes'])} spaces"
        message = f'{name} must line up with "move" above it; {fix}'
    else:
        fix = f'write the one above as "- move: {one_line(owner["rest"])}"'
        message = f'only an entry that starts with "move:" can have {name}; {fix}'
    return slice(start + key.start("name"), start + key.end("name")), message


def _unclosed(text: str, opening: slice, fault: slice, bracket: str) -> Cause:
    if text.count(bracket) < text.count(text[opening.start]):
        return opening, f"this bracket is never closed; add {bracket}"
    return fault, f"a comma or {bracket} is missing before this"


def _stray_colon(text: str, mark: yaml.Mark) -> Cause:
    """Explain a colon in unquoted text. It may be that of a key which YAML took for more text."""
    colon = _character_at(text, mark)
    before = text[offset_of(text, mark.line) : colon.start]
    if ": " in before or mark.line == 0:
        return colon, 'text that holds ": " must be in quotes, and each key needs its own line'
    if before.startswith(" "):
        return colon, "this key is indented more than the one before it; line them up"
    # A line above was taken for text, which the parser notices only at this line's key.
    above = text[: colon.start - len(before)].rstrip()
    start = above.rfind("\n") + 1
    if cause := _line_cause(text, above.count("\n")):
        return cause
    message = 'this is not "key: value"; put a colon and a space after a key, or # before a comment'
    return slice(start, colon.start), message
