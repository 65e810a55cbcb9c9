"""Turn a fact into words, by filling in its phrase from `phrases.py`.

A field of a phrase names a detail of the fact, and may say how to write it:

    {card}             9♥, with its place if another 9♥ is in sight
    {card:at}          9♥ on t3, the reserve's 9♥
    {card:placed}      9♥, in a phrase that says its pile
    {card:top}         9♥, in a phrase that says its pile, and that it is on top
    {kind}             a red 9                {kind:host}       the same, to build on
    {pile:place}       t3, the waste          {pile:where}      on t3, in the waste
    {base:rank}        Q                      {chain:chain}     chain X, the spade chain
    {count:more card}  2 more cards           {count:nth}       2nd
    {count:some}       2, none                {count:is|are}    the form that suits the number
    {cards}            9♥, 9♦ and T♣          {bases:or rank}   5, 9 or Q
    {fact}             its own phrase         {fact:sentence}   the same, as a sentence
    {fact:capital}     its phrase, with a capital letter
    {fact:; }          "; " and its phrase, or nothing if it is None
    {facts:; }         their phrases, with "; " between them
"""

from collections.abc import Sequence
from string import Formatter

from terrace_cli.game.cards import RANKS
from terrace_cli.game.moves import FOUNDATION, PLACE_WORDS, RESERVE, STOCK, WASTE, is_tableau
from terrace_cli.game.position import View
from terrace_cli.show.board.chains import chain_name
from terrace_cli.show.board.narration import face
from terrace_cli.show.board.text import draw_cut_piles
from terrace_cli.show.coach.phrases import PHRASES
from terrace_cli.show.style import Style
from terrace_cli.solver.facts import AnyOf, Detail, Fact, Located
from terrace_cli.text import capitalized, listed, ordinal, plural


def phrase(fact: Fact, ranks: Sequence[str] = RANKS) -> str:
    """Return a fact in words, with no capital letter or full stop. `ranks` spells the ranks."""
    return _Writer(ranks).phrase(fact)


def sentence(fact: Fact, ranks: Sequence[str] = RANKS) -> str:
    """Return a fact as a whole sentence. An author's words stay as they were written."""
    text = phrase(fact, ranks)
    return text if fact.code == "authors-words" else _as_sentence(text)


def with_cards_in_sight(text: str, fact: Fact | None, view: View, style: Style) -> str:
    """Return `text` laid out, and under it any pile in which the board hides a card of `fact`."""
    piles = draw_cut_piles(view, fact.spots, style) if fact else []
    return "\n".join([style.sentence(text), *piles])


def _as_sentence(text: str) -> str:
    return capitalized(text if text.endswith((".", "?", "!")) else f"{text}.")


class _Writer:
    """Writes one explanation, and remembers the cards that it has named."""

    def __init__(self, ranks: Sequence[str]) -> None:
        self._ranks = ranks
        self._named: list[Located] = []

    def phrase(self, fact: Fact) -> str:
        return "".join(
            text + (self._detail(fact.details[name], form or "") if name else "")
            for text, name, form, _ in Formatter().parse(PHRASES[fact.code])
        )

    def _detail(self, detail: Detail, form: str) -> str:
        if "|" in form:
            count = len(detail) if isinstance(detail, tuple) else detail
            return form.split("|")[count != 1]
        match detail:
            case None:
                return ""
            case Fact():
                text = self.phrase(detail)
                finish = {"sentence": _as_sentence, "capital": capitalized}.get(form)
                return finish(text) if finish else form + text
            case Located():
                return self._card(detail, form)
            case AnyOf():
                return self._kind(detail, form)
            case tuple():
                return self._list(detail, form)
            case int():
                return self._number(detail, form)
            case str() if form == "chain":
                return chain_name(detail)
        return format(detail, form)

    def _card(self, located: Located, form: str) -> str:
        """Return a card, with as much of its place as tells it from its twins."""
        text, place = face(located.card, self._ranks), located.spot.place
        copies = {each for each in self._named if each.card is located.card}
        self._named.append(located)
        if form == "top" or copies == {located}:
            return text
        is_other = len(located.twins) == len(copies) == 1
        if is_other:
            text = f"the other {text}"
        if form == "at" or (located.twins and form != "placed"):
            is_plain = place == RESERVE and not is_other
            text = f"the reserve's {text}" if is_plain else f"{text} {_where(place)}"
        return (
            f"{text} ({_depth(located)})"
            if place in located.twins and place != FOUNDATION
            else text
        )

    def _list(self, items: tuple[Detail, ...], form: str) -> str:
        if form.startswith((";", ",")):
            return form.join(self._detail(item, "") for item in items)
        if form == "placed":
            return listed(self._detail(item, _form_in_list(item, items)) for item in items)
        written = (self._detail(item, form.removeprefix("or").strip()) for item in items)
        return listed(written, "or" if form.startswith("or") else "and")

    def _kind(self, kind: AnyOf, form: str) -> str:
        card, *others = kind.cards
        colour = "red" if card.red else "black"
        text = f"{colour} {self._ranks[card.rank]}" if others else face(card, self._ranks)
        wrap = " (a king goes on an ace)" if form == "host" and card.rank == 0 else ""
        return f"{'an' if text[0] in 'A8' else 'a'} {text}{wrap}"

    def _number(self, number: int, form: str) -> str:
        match form:
            case "":
                return str(number)
            case "some":
                return str(number or "none")
            case "nth":
                return "first" if number == 1 else ordinal(number)
            case "place":
                return PLACE_WORDS[number]
            case "where":
                return _where(number)
            case "rank":
                return self._ranks[number]
        return plural(number, form)


def _form_in_list(item: Detail, items: tuple[Detail, ...]) -> str:
    """Return "top" for a card whose every copy in its pile is listed, as none needs its depth."""
    assert isinstance(item, Located)
    copies = sum(isinstance(each, Located) and each.card is item.card for each in items)
    return "top" if 1 < copies == item.twins.count(item.spot.place) + 1 else "placed"


def _where(place: int) -> str:
    is_on = is_tableau(place) or place == FOUNDATION
    return f"{'on' if is_on else 'in'} {PLACE_WORDS[place]}"


def _depth(located: Located) -> str:
    """Return where a card lies in its pile. A deep waste card is counted from the nearer end."""
    (place, index), depth = located.spot, located.depth
    if place == STOCK:
        return f"{ordinal(depth)} to be drawn" if depth > 1 else "next to be drawn"
    if place == WASTE and index + 1 < depth:
        return f"{ordinal(index + 1)} from the bottom" if index else "at the bottom"
    return f"{ordinal(depth)} from the top" if depth > 1 else "on top"
