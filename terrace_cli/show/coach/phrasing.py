"""Turn a fact into words, by filling in its phrase from `phrases.py`.

A field of a phrase names a detail of the fact, and may say how to write it:

    {card}              9♥                  {card:at}         9♥ on t3, the reserve's 9♥
    {kind}              a red 9             {kind:bare}       red 9
    {pile:place}        t3, the waste       {base:rank}       Q
    {count:more card}   2 more cards        {share:.0%}       40%
    {move}              9H t3-f, a draw     {move:typed}      9H t3-f, draw
    {cards}             9♥, 9♦ and T♣       {bases:or rank}   5, 9 or Q
    {cards:is|are}      the form that suits their number
    {fact}              its own phrase      {fact:sentence}   the same, as a sentence
    {fact:; }           "; " and its phrase, or nothing if it is None
    {facts:; }          their phrases, with "; " between them
"""

from string import Formatter

from terrace_cli.game.cards import RANKS, Card, either
from terrace_cli.game.moves import PLACE_WORDS, RESERVE, Move, is_tableau
from terrace_cli.show.coach.phrases import PHRASES
from terrace_cli.solver.facts import AnyOf, Detail, Fact, Located
from terrace_cli.text import listed, plural


def phrase(fact: Fact) -> str:
    """Return a fact in words, with no capital letter or full stop of its own."""
    return "".join(
        text + (_written(fact.details[name], form or "") if name else "")
        for text, name, form, _ in Formatter().parse(PHRASES[fact.code])
    )


def sentence(fact: Fact) -> str:
    """Return a fact as a whole sentence."""
    text = capitalized(phrase(fact))
    return text if text.endswith((".", "?", "!")) else f"{text}."


def capitalized(text: str) -> str:
    """Return `text` with a capital first letter. Unlike `str.capitalize`, it keeps the rest."""
    return text[:1].upper() + text[1:]


def _written(detail: Detail, form: str) -> str:
    if "|" in form:
        count = len(detail) if isinstance(detail, tuple) else detail
        return form.split("|")[count != 1]
    match detail:
        case None:
            return ""
        case Fact():
            return sentence(detail) if form == "sentence" else form + phrase(detail)
        case Card():
            return detail.face
        case Located():
            return _with_place(detail) if form == "at" else detail.card.face
        case AnyOf(cards):
            return either(cards).split(maxsplit=1)[1] if form == "bare" else either(cards)
        case Move():
            return str(detail) if detail.card or form == "typed" else f"a {detail}"
        case tuple():
            return _written_list(detail, form)
        case int():
            return _written_number(detail, form)
    return format(detail, form)


def _written_list(items: tuple[Detail, ...], form: str) -> str:
    if form in ("; ", ", "):
        return form.join(_written(item, "") for item in items)
    conjunction = "or" if form.startswith("or") else "and"
    return listed((_written(item, form.removeprefix("or").strip()) for item in items), conjunction)


def _written_number(number: int, form: str) -> str:
    if form == "place":
        return PLACE_WORDS[number]
    if form == "where":
        return f"{'on' if is_tableau(number) else 'in'} {PLACE_WORDS[number]}"
    if form == "d":
        return str(number)
    if form == "rank":
        return RANKS[number]
    return plural(number, form) if form else str(number or "none")


def _with_place(located: Located) -> str:
    face, place = located.card.face, located.spot.place
    if place == RESERVE:
        return f"the reserve's {face}"
    return f"{face} {_written_number(place, 'where')}"
