"""`terrace drill`"""

from collections.abc import Callable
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
from terrace_cli.course.schedule import AT_ONCE
from terrace_cli.game.record import Record
from terrace_cli.picks.deal_filter import DealFilter, Grade
from terrace_cli.picks.kinds import kind_of_filter
from terrace_cli.play.controller import Controller
from terrace_cli.play.mode import Context, Mode
from terrace_cli.play.modes.drilling import DrillMode
from terrace_cli.play.modes.playing import GameMode
from terrace_cli.play.session import Session
from terrace_cli.show.play import drills as words
from terrace_cli.storage.drills import (
    MOST_REVIEWED,
    Answers,
    begin_drills_afresh,
    confirmed,
    mistakes_on_record,
)
from terrace_cli.storage.history import History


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
    reset: Annotated[
        bool, typer.Option("--reset", help="Begin afresh: make every drill new again.")
    ] = False,
    force: options.ForceReset = False,
    jobs: options.Jobs = None,
    screen: OnScreen = None,
    display: console.Display,
) -> None:
    """Practise the mistakes of your own games, the costliest first.

    Any sound move passes, and a drill goes on for as long as the mistake can still be made. "hint"
    gives the idea, then the card, then the move. A drill that you fail comes back soon, and one
    that you solve comes back later each time. "undo" takes back an answer that was a slip, and
    "aside" sets a drill aside for good. With no mistake on record, you get easy puzzles.

    Drills never count in the statistics, nor as help with a deal.

    Examples:
        terrace drill --game balcony
        terrace drill --game balcony --kind stranded-card --count 3
    """
    if reset:
        if name is not None or game is not None or kind is not None:
            raise typer.BadParameter("--reset cannot be given with NAME, --game or --kind")
        console.confirm_reset("your drills", force)
        begin_drills_afresh()
        console.notice(words.BEGUN_AFRESH)
        return
    options.warn_no_effect("without --reset", force=force)
    player = player_at_input()
    wanted = chosen_preferences(player, screen=screen, plain=display.plain)
    if name is not None and game is not None:
        raise typer.BadParameter("--game cannot be given with NAME")
    history = read_history(options.chosen_game(game), jobs, progress_bar)
    if name is not None:
        history.narrow_to(named_save(name))
    _review_newest(history)
    mistakes, answers = mistakes_on_record(history, kind), Answers(history.journal)
    waits = partial(map, answers.wait, [each.mistake.drill for each in mistakes])
    ready = (
        mistake
        for mistake, wait in zip(mistakes, waits(), strict=True)
        if wait == AT_ONCE or (early and wait is not None)
    )
    mode: Callable[[Context], Mode]
    if drills := list(islice(confirmed(history, ready), count)):
        session, greeting = Session(drills[0].record), None
        mode = partial(DrillMode, drills=drills, answers=answers if player.has_record else None)
    elif later := [wait for wait in waits() if wait != AT_ONCE]:
        next_in = min(filter(None, later), default=None)
        console.write(console.style().sentence(words.nothing_due(next_in)))
        return
    elif name is not None or (kind and mistakes_on_record(history, None)):
        console.write(console.style().sentence(words.none_found(kind)))
        return
    elif puzzle := _puzzle(game or wanted.game):
        session, mode, greeting = puzzle, GameMode, words.PUZZLES_INSTEAD
    else:
        console.write(console.style().sentence(words.NO_PUZZLE_EITHER))
        return
    controller, printer = Controller(Context(session, player), mode), printer_for(player, wanted)
    run_for_player(controller, printer, wanted, input_lines(), greeting=greeting)


def _review_newest(history: History) -> None:
    unreviewed = {
        line.digest: line for line in reversed(history.games) if line.digest not in history.findings
    }
    if newest := list(unreviewed.values())[:MOST_REVIEWED]:
        console.notice(words.reviewing(len(newest), len(unreviewed)))
        for line in newest:
            history.review(line)


def _puzzle(game: str | None) -> Session | None:
    """Return an easy puzzle of the game, or None if the search finds none."""
    from terrace_cli.picks.search import NoSuchDealError  # loads the search

    wanted = DealFilter(Grade.EASY, puzzle=True)
    first = deal_options.first_candidate(options.DealChoice(game=game), wanted)
    try:
        return Session(Record(deal_options.found_deal(first, wanted)), kind_of_filter(wanted))
    except NoSuchDealError:
        return None
