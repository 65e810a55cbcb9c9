"""Rewrites three things that the file format accepts and libyaml does not.

They are a word processor's bullets, tabs that indent nothing, and the surrogate pairs by which JSON
escapes an emoji. Each replacement has the length of the original, so no position moves.
"""

import re

from terrace_cli.files.limits import MAX_VALUES
from terrace_cli.files.syntax.document import Document

_MOST_REPLACEMENTS = 3 * MAX_VALUES  # a document that needs more is refused as too large

# A | or > block holds the user's own text. The patterns match it first, in order to skip it.
_BLOCK = r"^(?P<block> *+)[^\n#]*?[ \t][|>][0-9+-]*[ \t]*(?:#.*)?\n(?>(?P=block) .*\n?|\n)*+"

_BULLET_SIGN = r"[\u2013\u2014\u2022\u25e6\u25aa][ \t]"
_BULLET = rf"^( *+){_BULLET_SIGN}"
_LIST_KEY = r"^ *+(?!(?i:title|note|review))[\w -]++:[ \t]*+(?:#.*)?\n"
_OTHER_LIST_LINE = r" *+(?:-[ \t].*|#.*)?\n"
_BULLETED_LIST = rf"{_LIST_KEY}(?>{_BULLET}.*\n?|{_OTHER_LIST_LINE})++"
# Lines of annotations may come between the bullets of `moves`.
_BULLETED_MOVES = rf"(?m)^(?i:moves):.*\n(?=(?P<indent> *+){_BULLET_SIGN})(?>(?!\w).*\n?)++"

_AFTER_DASH = r"^ *+-[ \t]+"
_BEFORE_COMMENT_OR_LINE_END = r"^[ \t]++(?=#|$)"
_BEFORE_JSON = r"\A[ \t]++(?=\{)"
_SPACING = f"{_AFTER_DASH}|{_BEFORE_COMMENT_OR_LINE_END}|{_BEFORE_JSON}"

_JSON_STRING = r'"(?>[^"\\\n]+|\\.)*+"?'
_SURROGATE_PAIR = r"\\u((?i:d[89ab][0-9a-f]{2}))\\u((?i:d[c-f][0-9a-f]{2}))"


def normalized(document: Document) -> str:
    """Return the document's text as libyaml needs it. Most documents need no change."""
    text = document.text
    if document.is_json and "\\u" in text:
        text = re.sub(_JSON_STRING, _join_surrogates, text, count=_MOST_REPLACEMENTS)
    if not text.isascii():
        text = re.sub(_BULLETED_MOVES, _with_dashes, text, count=1)
        text = _replace_outside_blocks(text, _BULLETED_LIST, _BULLET, r"\1- ")
    if "\t" in text:
        text = _replace_outside_blocks(text, _SPACING, "\t", " ")
    return text


def _with_dashes(moves: re.Match[str]) -> str:
    """Replace the bullets that line up with the first. A deeper one may be part of a note."""
    bullet = f"(?m)^({moves['indent']}){_BULLET_SIGN}"
    return re.sub(bullet, r"\1- ", moves[0], count=_MOST_REPLACEMENTS)


def _replace_outside_blocks(text: str, region: str, old: str, new: str) -> str:
    """Replace the pattern `old` by `new` within each match of the pattern `region`."""

    def replaced(match: re.Match[str]) -> str:
        return re.sub(f"(?m){old}", new, match[0]) if match["block"] is None else match[0]

    return re.sub(f"(?m){_BLOCK}|{region}", replaced, text, count=_MOST_REPLACEMENTS)


def _join_surrogates(string: re.Match[str]) -> str:
    def joined(pair: re.Match[str]) -> str:
        character = bytes.fromhex(pair[1] + pair[2]).decode("utf-16-be")
        return f"\\U{ord(character):08x}"

    return re.sub(_SURROGATE_PAIR, joined, string[0]).ljust(len(string[0]))
