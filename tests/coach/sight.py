"""Check, from the printed words alone, that an explanation's cards can be found on its board."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from terrace_cli.coach.advice import hint
from terrace_cli.coach.analysis import analyse
from terrace_cli.coach.answers import Effort
from terrace_cli.coach.reasons.degrees import hint_in_full
from terrace_cli.coach.refutation import refute
from terrace_cli.game.cards import CARD_FACE
from terrace_cli.game.moves import FOUNDATION, PLACE_WORDS, RESERVE, STOCK, WASTE
from terrace_cli.game.position import View
from terrace_cli.game.record import Deal, Record
from terrace_cli.players.casual import play_casually
from terrace_cli.show.board.text import draw_board
from terrace_cli.show.coach.phrasing import sentence
from terrace_cli.show.coach.review import mistake_fact
from terrace_cli.show.style import Style, uncoloured
from terrace_cli.solver.facts import Fact
from terrace_cli.solver.unwinnable import why_unwinnable

NOTATION = re.compile(r"\b\w[CDHS] \w+-\w+")
# A card, unless it stands for any of its copies: "a 9♥".
NAMED_CARD = re.compile(rf"(?<!\ba )(?<!\ban ){CARD_FACE.pattern}")
DEPTH = re.compile(r"[^(.;:]{0,16}\((\d+\w\w |next |on top|at the bottom)")
ON_TOP = "(from|there|for later|in the waste(,| rather))"
CLAUSE_END = re.compile(r"[.;] ")
HINT_BUDGET = 100


class Explanation(NamedTuple):
    kind: str
    fact: Fact
    view: View
    """The board that it is shown with."""


def explanations(game, rules, seed, *, hint_every=1) -> Iterator[Explanation]:
    """Yield the hints, the warning, the mistakes and their refutations of a casual game."""
    deal = Deal.of_seed(game, rules, seed)
    played = play_casually(deal.start, seed, slips=0.05)
    views = [position.view for position in played.positions]
    for view in views[::hint_every]:
        if (advice := hint(view, HINT_BUDGET)).move:
            yield Explanation("hint", advice.why, view)
            yield Explanation("why", hint_in_full(view, advice.move, with_plan=True), view)
    if lost := next(filter(why_unwinnable, views), None):
        yield Explanation("warning", why_unwinnable(lost), lost)
    for mistake in analyse(Record(deal, tuple(played.moves)), effort=Effort.QUICK).mistakes:
        yield Explanation("mistake", mistake_fact(mistake), mistake.view)
        steps, cause, _ = refute(mistake.view, mistake.move, mistake.reason)
        yield from (Explanation("refutation", step.note, step.view) for step in steps)
        yield Explanation("refutation", cause, steps[-1].view)


def faults(fact: Fact, view: View) -> list[str]:
    """Return what keeps a reader from finding each card of `fact` on its board, at 80 by 24."""
    text = sentence(fact)
    board = draw_board(view, Style(color=True), height=24, named=fact.spots, with_aids=True)
    drawn, piles = piles_as_drawn(uncoloured(board)), piles_of(view)
    found = [f"{move} is in notation" for move in NOTATION.findall(text)]
    told = set()
    for match in NAMED_CARD.finditer(text):
        face, clause = match[0], clause_around(text, match)
        places = [place for place, pile in piles.items() for each in pile if each == face]
        if len(places) > 1:
            places = [place for place in places if is_said(place, clause)]
        if face in told and not places:
            continue  # it was told apart when it was first named
        told.add(face)
        if not any(face in drawn.get(place, ()) for place in places):
            found.append(f"{face} is not in sight, or its place is not said")
        elif len(places) > 1 and len(set(places)) == 1 and not is_counted(text, match, places):
            found.append(f"{face} is not told from its twin in the same pile")
    return found


def clause_around(text, match):
    start = max((end.end() for end in CLAUSE_END.finditer(text, 0, match.start())), default=0)
    end = CLAUSE_END.search(text, match.end())
    return text[start : end.start() if end else None]


def is_said(place, clause):
    word = PLACE_WORDS[place].split()[-1]
    return bool(re.search(rf"\b{word}\b", clause)) or (place == FOUNDATION and "one at" in clause)


def is_counted(text, match, places):
    """Whether a card's depth is given, or it is one that is moved or on top, or all are listed."""
    face, clause = match[0], clause_around(text, match)
    is_free = re.search(f"{face} {ON_TOP}|top card|on top of|next card|under it", clause)
    is_counted_off = any(DEPTH.match(text, each.end()) for each in re.finditer(face, text))
    return places[0] == FOUNDATION or is_free or is_counted_off or clause.count(face) == len(places)


def piles_of(view):
    """Return the faces in each place, with the stock only once it has been seen."""
    piles = dict(enumerate(view.tableau)) | {RESERVE: view.reserve, WASTE: view.waste}
    piles[FOUNDATION] = [pile[-1] for pile in view.foundations if pile]
    piles[STOCK] = view.stock if view.stock_seen else ()
    return {place: [card.face for card in pile] for place, pile in piles.items()}


def piles_as_drawn(board):
    """Return the faces that a drawn board shows in each place."""
    _, rows, tableau = board.split("\n\n")
    labels = {"reserve": RESERVE, "stock": STOCK, "waste": WASTE}
    labels |= dict.fromkeys(["chain", "chains", "found."], FOUNDATION)
    drawn, place = {}, None
    for row in rows.splitlines():
        place = labels.get(row.split()[0], place)
        # The cards after an arrow, and after "next", are not on the foundations.
        cards = re.sub(r"→\S+| next .*", "", row) if place == FOUNDATION else row
        drawn.setdefault(place, []).extend(CARD_FACE.findall(cards))
    heading, *rows = tableau.splitlines()
    for place, column in enumerate(re.finditer(r"t\d+", heading)):
        drawn[place] = [row[column.start() : column.start() + 2] for row in rows]
    return drawn
