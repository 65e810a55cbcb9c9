"""Reading the words that people type, and putting words into messages."""

import re
from collections.abc import Iterable

ODD_LINE_ENDS = "\x85\u2028\u2029"
ODD_SPACES = "\xa0\u2007\u202f"

_BOOLEANS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_INTEGER = re.compile(r"([+-]?)0*([0-9]{1,30})")
_LONGEST_QUOTE = 40


def fold(word: str) -> str:
    """A key or fixed word in its one spelling: lower case, with hyphens between the parts."""
    return "-".join(word.lower().replace("_", " ").split())


def read_boolean(text: str) -> bool | None:
    return _BOOLEANS.get(fold(text))


def read_integer(text: str) -> int | None:
    """A decimal number. Unlike `int`, this takes no underscores and no endless digits."""
    match = _INTEGER.fullmatch(text.strip())
    return int(match[1] + match[2]) if match else None


def near_miss(word: str, choices: Iterable[str]) -> str | None:
    """The choice that `word` is most likely a slip for, if any is close."""
    from difflib import get_close_matches

    matches = get_close_matches(fold(word[:_LONGEST_QUOTE]), list(choices), n=1)
    return matches[0] if matches else None


def did_you_mean(word: str, choices: Iterable[str]) -> str | None:
    suggestion = near_miss(word, choices)
    return f'did you mean "{suggestion}"?' if suggestion else None


def printable(text: str) -> str:
    """`text` with its control and invisible characters written as escapes."""
    if text.isprintable():
        return text
    return "".join(
        char if char.isprintable() else char.encode("unicode_escape").decode() for char in text
    )


def quoted(text: str) -> str:
    """Someone's text, made safe and short enough to stand in a message."""
    ellipsis = "..." if len(text) > _LONGEST_QUOTE else ""
    return f'"{printable(text[:_LONGEST_QUOTE])}{ellipsis}"'


def plural(count: int, noun: str) -> str:
    """As in "1 card" and "2,000 cards"."""
    return f"{count:,} {noun}" if count == 1 else f"{count:,} {noun}s"


def listed(items: Iterable[object], conjunction: str = "and") -> str:
    """As in "a, b and c"."""
    *others, last = map(str, items)
    return f"{', '.join(others)} {conjunction} {last}" if others else last
