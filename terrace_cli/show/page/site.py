"""The pages of a collection, linked in order, and their index."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import count
from typing import NamedTuple
from urllib.parse import quote

from terrace_cli.files.write import deal_mapping
from terrace_cli.game.exercise import Exercise
from terrace_cli.game.record import Deal, Record
from terrace_cli.game.rules.games import game_title, short_game_title
from terrace_cli.picks.deal_filter import Grade
from terrace_cli.picks.grades import grade_if_won
from terrace_cli.picks.puzzles import puzzle_grade
from terrace_cli.show.board.picture import thumbnail
from terrace_cli.show.page.game import game_page, game_result
from terrace_cli.show.page.puzzle import puzzle_page
from terrace_cli.show.page.render import Credits, Neighbours, credits_of, fill
from terrace_cli.solver.ending import known_position
from terrace_cli.solver.solve import solve
from terrace_cli.text import fold, plural, printable

INDEX = "index.html"

_LONGEST_NAME = 60
_GRADING_BUDGET = 200_000
# The index's own name, and those that Windows keeps for its devices.
_RESERVED_NAMES = frozenset(
    {
        "index",
        "con",
        "prn",
        "aux",
        "nul",
        *(f"{port}{n}" for port in ("com", "lpt") for n in range(10)),
    }
)


class SiteFile(NamedTuple):
    """One file of a collection."""

    name: str
    """Its path within the collection, without the suffix."""
    games: Sequence[tuple[Record, Exercise | None]]


class PagePlan(NamedTuple):
    file_name: str
    record: Record
    exercise: Exercise | None
    neighbours: Neighbours


class Listing(NamedTuple):
    """What the index says of one page."""

    address: str
    picture: str
    title: str
    kind: str
    credits: Credits
    grade: Grade | None


def planned_pages(files: Iterable[SiteFile]) -> list[PagePlan]:
    """Return a plan for the page of each game, with a file name that is safe on any system."""
    taken, pages = set(_RESERVED_NAMES), []
    for file in files:
        for stem, record, exercise in _titled_games(file):
            names = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
            taken.add(name := next(name for name in names if name not in taken))
            pages.append((f"{name}.html", record, exercise))
    addresses = [None, *(quote(name) for name, _, _ in pages), None]
    return [
        PagePlan(*page, Neighbours(INDEX, addresses[number], addresses[number + 2]))
        for number, page in enumerate(pages)
    ]


def _titled_games(file: SiteFile) -> Iterator[tuple[str, Record, Exercise | None]]:
    """Yield each game with the stem of its file name. One without a title gets its file's."""
    letters = unicodedata.normalize("NFKC", file.name).casefold()
    stem = "-".join(re.findall(r"[^\W_]+", letters))[:_LONGEST_NAME].rstrip("-") or "deal"
    for number, (record, exercise) in enumerate(file.games, 1):
        is_one_of_many, title = len(file.games) > 1, record.deal.title
        # A lesson's title is that of its first exercise.
        if is_one_of_many and (not title or (exercise and number == 1)):
            shared = file.games[0][0].deal.title if exercise else None
            title = f"{shared or file.name}, {number} of {len(file.games)}"
        titled = replace(record, deal=replace(record.deal, title=title or file.name))
        yield f"{stem}-{number}" if is_one_of_many else stem, titled, exercise


def made_page(plan: PagePlan, *, with_answer: bool) -> tuple[str, Listing]:
    """Return a page and its listing. Without answers, a record shows only its start."""
    record, deal = plan.record, plan.record.deal
    if record.moves and with_answer:
        page, kind = game_page(record, plan.neighbours), game_result(record)
    else:
        page = puzzle_page(
            Record(deal), plan.exercise, with_answer=with_answer, neighbours=plan.neighbours
        )
        kind = "Exercise" if plan.exercise else "Puzzle" if deal.midgame else "Deal"
    # A grade that is worked out tells that the deal can be won, and is not one of a lesson's goal.
    may_measure = with_answer and not plan.exercise
    grade = _authors_grade(deal) or (_measured_grade(deal) if may_measure else None)
    return page, Listing(
        address=quote(plan.file_name),
        picture=thumbnail(deal.start.view),
        title=printable(deal.title or game_title(deal.game)),
        kind=f"{short_game_title(deal.game, deal.start.rules)} · {kind}",
        credits=credits_of(deal),
        grade=grade,
    )


def _authors_grade(deal: Deal) -> Grade | None:
    tags = deal_mapping(deal).get("tags")
    words = {fold(str(tag)) for tag in (tags if isinstance(tags, list) else [tags])}
    return next((grade for grade in Grade if grade in words), None)


def _measured_grade(deal: Deal) -> Grade | None:
    if deal.unknown_count:
        return None
    if not deal.midgame:
        return grade_if_won(deal, solve(deal.start, _GRADING_BUDGET))
    ending = known_position(deal.start.view)
    return puzzle_grade(ending) if ending else None


def index_page(title: str, listings: Sequence[Listing]) -> str:
    summary = f"{plural(len(listings), 'page')} of solitaire, from the Terrace family of games"
    return fill("index.html", title=printable(title), summary=summary, listings=listings)
