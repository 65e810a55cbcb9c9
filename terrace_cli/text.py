"""Reading the words that people type, and putting words into messages."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches

ODD_LINE_ENDS = "\x85\u2028\u2029"
ODD_SPACES = "\xa0\u2007\u202f"

_BOOLEANS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_INTEGER = re.compile(r"([+-]?)0*([0-9]{1,30})")
_LONGEST_QUOTE = 40
# What word processors and phones put in place of ASCII characters.
_ASCII_LOOKALIKES = str.maketrans(
    dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2015\u2212\u2192\u2022\u25e6\u25aa", "-")
    | dict.fromkeys("\u201c\u201d\u201e\u00ab\u00bb", '"')
    | dict.fromkeys("\u2018\u2019\u201a\u00b4\u02bc", "'")
    | {"\u2764": "♥"}
    | dict.fromkeys(map(chr, range(0xFE00, 0xFE10)), "")  # variation selectors
)
# What could control a terminal, reverse text, or be taken for a command in a CI job's log.
_UNSAFE = re.compile(
    r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
    r"|(?<=#)#(?=(?:vso)?\[)|(?<!\S):(?=:)"
)


def cleaned(text: str) -> str:
    """Return `text` without typographic forms, invisible characters and surrounding quotes."""
    if not text.isascii():
        letters = unicodedata.normalize("NFKC", text.translate(_ASCII_LOOKALIKES))
        text = "".join(char for char in letters if unicodedata.category(char) != "Cf")
    return text.strip().strip("\"'").strip()


def fold(word: str) -> str:
    """Return a key or fixed word in lower case, with hyphens between its parts."""
    return "-".join(cleaned(word).lower().replace("_", " ").split())


def read_boolean(text: str) -> bool | None:
    return _BOOLEANS.get(fold(text))


def read_integer(text: str) -> int | None:
    """Return the decimal number in `text`, or None. Underscores and over 30 digits are refused."""
    match = _INTEGER.fullmatch(cleaned(text))
    return int(match[1] + match[2]) if match else None


def near_miss(word: str, choices: Iterable[str]) -> str | None:
    """Return the choice that `word` most likely misspells, or None if none is close."""
    matches = get_close_matches(fold(word[:_LONGEST_QUOTE]), list(choices), n=1, cutoff=0.7)
    return matches[0] if matches else None


def did_you_mean(word: str, choices: Iterable[str]) -> str | None:
    suggestion = near_miss(word, choices)
    return f'did you mean "{suggestion}"?' if suggestion else None


def printable(text: str) -> str:
    """Return `text` with escapes for the characters that could act on a terminal or a CI log."""
    return _UNSAFE.sub(lambda found: _escaped(found[0]), text)


def printable_lines(text: str) -> list[str]:
    """Return the lines of a user's text, each safe to print and with spaces for its tabs."""
    return [printable(line) for line in text.expandtabs().splitlines()]


def printable_path(path: object) -> str:
    """Return a path that is safe to print."""
    # GitHub reads "::" as a command. With "./" before it, the path stays usable.
    return printable(f"./{path}" if str(path).startswith("::") else str(path))


def quoted(text: str) -> str:
    """Return `text` in quotes for a message: shortened, and with invisible characters escaped."""
    shown = (char if char.isprintable() else _escaped(char) for char in text[:_LONGEST_QUOTE])
    return f'"{printable("".join(shown))}{"..." if len(text) > _LONGEST_QUOTE else ""}"'


def one_line(text: str | None) -> str:
    """Return `text` as one short, printable line, for a table's cell."""
    line = " ".join((text or "").split())
    return printable(line if len(line) <= _LONGEST_QUOTE else f"{line[: _LONGEST_QUOTE - 3]}...")


def _escaped(char: str) -> str:
    return f"\\x{ord(char):02x}" if char in "#:" else char.encode("unicode_escape").decode()


def plural(count: int, noun: str) -> str:
    """Return the count with its noun, such as "1 card" or "2,000 cards"."""
    return f"{count:,} {noun}" if count == 1 else f"{count:,} {noun}s"


def printable_text(text: str | None) -> str:
    """Return a user's text, trimmed, with its line breaks and each line made printable."""
    return "\n".join(printable_lines((text or "").strip()))


def ordinal(number: int) -> str:
    """Return "1st", "2nd", "11th" and so on."""
    last = 0 if number % 100 // 10 == 1 else number % 10
    return f"{number}{ {1: 'st', 2: 'nd', 3: 'rd'}.get(last, 'th') }"


def capitalized(text: str) -> str:
    """Return `text` with a capital first letter. Unlike `str.capitalize`, it keeps the rest."""
    return text[:1].upper() + text[1:]


def listed(items: Iterable[object], conjunction: str = "and") -> str:
    """Return the items as a phrase, such as "a, b and c"."""
    *others, last = map(str, items)
    return f"{', '.join(others)} {conjunction} {last}" if others else last
