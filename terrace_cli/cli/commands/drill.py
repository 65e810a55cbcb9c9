"""`terrace drill`"""

from collections.abc import Callable, Sequence
from datetime import UTC, datetime, timedelta
from functools import partial
from itertools import islice
from typing import Annotated

import typer

from terrace_cli.cli import console, deal_options, options
from terrace_cli.cli.commands.saves import complete_save, named_save
from terrace_cli.cli.commands.stats import OnlyGame, read_history
from terrace_cli.cli.progress import progress_bar
from terrace_cli.cli.terminal import (
    OnScreen,
    chosen_preferences,
    input_lines,
    player_at_input,
    printer_for,
    run_for_player,
)
from terrace_cli.coach.reasons.reason import ReasonCode
from terrace_cli.game.record import Record
from terrace_cli.picks.deal_filter import DealFilter
from terrace_cli.picks.kinds import kind_of_filter
from terrace_cli.play.controller import Controller
from terrace_cli.play.mode import Context, Mode
from terrace_cli.play.modes.drilling import DrillMode
from terrace_cli.play.modes.playing import GameMode
from terrace_cli.play.session import Session
from terrace_cli.show.play import drills as words
from terrace_cli.storage.database import database_file
from terrace_cli.storage.drills import (
    MOST_REVIEWED,
    Candidate,
    confirmed,
    mistakes_on_record,
    read_schedule,
)
from terrace_cli.storage.history import History
from terrace_cli.storage.listing import ListedGame
from terrace_cli.text import plural, printable_path


def drill(
    name: Annotated[
        str | None,
        typer.Argument(
            metavar="[NAME]", autocompletion=complete_save, help="Only this finished game."
        ),
    ] = None,
    *,
    game: OnlyGame = None,
    kind: Annotated[
        ReasonCode | None,
        typer.Option(
            "--kind",
            metavar="KIND",
            case_sensitive=False,
            help="Only this kind of mistake, such as buried-card.",
        ),
    ] = None,
    count: Annotated[
        int,
        typer.Option(
            "--count",
            metavar="N",
            parser=options.whole_number(1, 1000),
            help="The most drills to set.",
        ),
    ] = 10,
    early: Annotated[
        bool, typer.Option("--all", help="Also set the drills that are not yet due.")
    ] = False,
    jobs: options.Jobs = None,
    screen: OnScreen = None,
    display: console.Display,
) -> None:
    """Practise the mistakes of your own games, the costliest first.

    Any sound move passes, and a drill goes on for as long as the mistake can still be made. "hint"
    gives the idea, then the card, then the move. A drill that you fail comes back soon, and one
    that you solve comes back later each time. With no mistake on record, you get puzzles.

    Drills never count in the statistics, nor as help with a deal.

    Examples:
        terrace drill --game balcony
        terrace drill --game balcony --kind stranded-card --count 3
    """
    player = player_at_input()
    wanted = chosen_preferences(player, screen=screen, plain=display.plain or None)
    if name is not None and game is not None:
        raise typer.BadParameter("--game cannot be given with NAME")
    history = read_history(options.chosen_game(game))
    if name is not None:
        history.narrow_to(named_save(name))
    review = partial(history.review, jobs=jobs, progress_bar=progress_bar)
    _review_newest(history, review)
    mistakes, now = mistakes_on_record(history, kind), datetime.now(UTC)
    due = {} if early else _due_times()
    ready = [each for each in mistakes if due.get(each.key, now) <= now]
    mode: Callable[[Context], Mode]
    if drills := list(islice(confirmed(history, ready, review), count)):
        session, greeting = Session(drills[0].record), None
        mode = partial(DrillMode, drills=drills)
    elif waits := _waits(mistakes, due, now):
        console.write(console.style().sentence(words.nothing_due(min(waits))))
        return
    elif name is not None or (kind and mistakes_on_record(history, None)):
        console.write(console.style().sentence(words.none_found(kind)))
        return
    else:
        session, mode, greeting = _puzzle(game or wanted.game), GameMode, words.PUZZLES_INSTEAD
    controller, printer = Controller(Context(session, player), mode), printer_for(player, wanted)
    run_for_player(controller, printer, wanted, input_lines(), greeting=greeting)


def _review_newest(history: History, review: Callable[[ListedGame], object]) -> None:
    known = history.figures.keys() | history.outdated.keys()
    games = [game for game in reversed(history.games) if game.summary.digest not in known]
    if newest := games[:MOST_REVIEWED]:
        console.notice(words.reviewing(len(newest), len(games)))
        for game in newest:
            review(game)


def _due_times() -> dict[str, datetime]:
    due, damaged = read_schedule()
    if damaged:
        place = f"{printable_path(database_file())}, table drill_answers, from row {damaged[0]}"
        console.warn(f"{place}: {plural(len(damaged), 'answer')} cannot be read; left in place")
    return due


def _waits(
    mistakes: Sequence[Candidate], due: dict[str, datetime], now: datetime
) -> list[timedelta]:
    return [due[each.key] - now for each in mistakes if due.get(each.key, now) > now]


def _puzzle(game: str | None) -> Session:
    wanted = DealFilter(puzzle=True)
    first = deal_options.first_candidate(options.DealChoice(game=game), wanted)
    return Session(Record(deal_options.found_deal(first, wanted)), kind_of_filter(wanted))
