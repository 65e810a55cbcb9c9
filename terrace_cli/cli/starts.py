"""The game that `terrace play` starts with, from whichever options name one."""

import os
import re
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import typer

from terrace_cli.cli import console, wishes
from terrace_cli.cli.inputs import chosen_record, refuse_without_file, report_problem
from terrace_cli.cli.options import DealChoice, chosen_rules
from terrace_cli.cli.resume import chosen_save
from terrace_cli.game.record import Deal, Record
from terrace_cli.play.dealer import with_grade
from terrace_cli.play.following import blank_deal
from terrace_cli.play.storage.saves import UNFINISHED, SaveFile, last_game_of, save_behind
from terrace_cli.play.storage.statistics import deal_digest, won_deals
from terrace_cli.solver.picks.wish import Wish
from terrace_cli.text import printable_path


class Start(NamedTuple):
    record: Record
    save: SaveFile | None = None
    """The stored game that it goes on with."""
    collection: list[Deal] | None = None
    """The deals of a folder that follow it."""


class Source(NamedTuple):
    file: str | None
    choice: DealChoice
    to: int | None
    document: int | None
    resume: bool
    follow: bool
    wish: Wish | None

    def start(self, at_terminal: bool) -> Start:
        if self.file is not None and not os.path.isdir(self.file):
            record = chosen_record(self.file, self.choice, to=self.to, document=self.document)
            # A game that is cut short is a new one, and leaves the stored game alone.
            goes_on = at_terminal and self.to is None
            return Start(record, save_behind(Path(self.file), record) if goes_on else None)
        refuse_without_file(self.to, self.document)
        if self.file is not None:
            self.choice.refuse_beside("a folder")
            first, *rest = _deals_to_win(self.file)
            saved = last_game_of(first, [UNFINISHED]) if at_terminal else None
            return (
                Start(saved.record, saved.file, rest) if saved else Start(Record(first), None, rest)
            )
        if self.resume:
            self.choice._replace(game=None).refuse_beside("--resume")
            saved = chosen_save(self.choice.game, ask=at_terminal)
            return Start(saved.record, saved.file)
        if self.follow:
            self.choice._replace(game=None, rule=None).refuse_beside("--follow")
            return Start(Record(blank_deal(*chosen_rules(self.choice.game, self.choice.rule))))
        first = wishes.first_candidate(self.choice, self.wish)
        return _wished(first, self.wish, at_terminal) if self.wish else Start(Record(first))


def _wished(first: Deal, wish: Wish, at_terminal: bool) -> Start:
    deal = with_grade(wishes.found_deal(first, wish), wish)
    if wish.day and at_terminal and (saved := last_game_of(deal)):
        return Start(saved.record, saved.file)
    console.notice(f"Seed {deal.seed} is proven winnable.")
    return Start(Record(deal))


def _deals_to_win(folder: str) -> list[Deal]:
    """Those that are not yet won, or else all. A faulty one is reported and passed over."""
    from terrace_cli.cli.games import games_in
    from terrace_cli.files.discover import FileFinder

    deals: dict[str, Deal] = {}
    for game in games_in(
        sorted(FileFinder().find([folder]), key=lambda file: _by_number(file.path))
    ):
        for problem in game.report.problems:
            report_problem(problem)
        if game.record and not game.report.errors:
            deal = game.record.deal
            title = deal.title or Path(game.report.file).stem
            deals.setdefault(deal_digest(deal.start), replace(deal, title=title))
    if not deals:
        raise typer.Exit(1)
    numbered = {
        digest: replace(deal, title=f"{number} of {len(deals)}: {deal.title}")
        for number, (digest, deal) in enumerate(deals.items(), 1)
    }
    won = won_deals()
    if numbered.keys() <= won:
        console.notice(f"You have won every deal in {printable_path(folder)}; it starts again.")
        won = set()
    return [deal for digest, deal in numbered.items() if digest not in won]


def _by_number(path: str) -> str:
    """So that puzzle-9 comes before puzzle-10."""
    return re.sub("[0-9]+", lambda digits: digits[0].zfill(20), path)
