"""The game that `terrace play` starts with, from whichever options name one."""

import os
import re
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import typer

from terrace_cli.cli import console, deal_options
from terrace_cli.cli.inputs import chosen_record, refuse_without_file, report_problem
from terrace_cli.cli.options import DealChoice, chosen_rules
from terrace_cli.cli.resume import chosen_save
from terrace_cli.game.record import Deal, Record
from terrace_cli.play.dealer import Dealer, wish_behind, with_grade
from terrace_cli.play.following import blank_deal
from terrace_cli.play.referee import check_solvable
from terrace_cli.play.storage.preferences import Preferences
from terrace_cli.play.storage.saves import FINISHED, UNFINISHED, SaveFile, last_game_of, save_behind
from terrace_cli.play.storage.statistics import deal_digest, won_deals
from terrace_cli.solver.picks.deal_filter import DealFilter
from terrace_cli.text import printable_path


class Start(NamedTuple):
    record: Record
    save: SaveFile | None
    """The stored game that it goes on with."""
    dealer: Dealer


class Source(NamedTuple):
    file: str | None
    choice: DealChoice
    to: int | None
    document: int | None
    resume: bool
    follow: bool
    deal_filter: DealFilter | None
    at_terminal: bool

    def start(self, wanted: Preferences) -> Start:
        preferred = DealFilter() if wanted.winnable else None
        dealer = Dealer(self.deal_filter.without_day() if self.deal_filter else None)
        if origin := self._origin():
            self._refuse_wish(origin)
            record, save = self._named(dealer)
        else:
            record, save = self._dealt(wanted.game, preferred)
        if self.follow and not record.deal.unknown_count:
            raise typer.BadParameter('--follow needs a game whose stock ends in "unknown"')
        if origin and self.deal_filter:
            check_solvable(record.end)
        # A script's `new` deals what it says, whatever the first game was called.
        resumed_wish = wish_behind(record.deal) if self.at_terminal else None
        dealer.deal_filter = dealer.deal_filter or resumed_wish or preferred
        return Start(record, save, dealer)

    def _origin(self) -> str | None:
        """What names the very game to play, if anything does."""
        given = {
            "a file": self.file is not None,
            "--resume": self.resume,
            "--pysol": self.choice.pysol is not None,
        }
        origins = [name for name, is_given in given.items() if is_given]
        if origins[1:]:
            raise typer.BadParameter(f"{origins[1]} cannot be given with {origins[0]}")
        return origins[0] if origins else None

    def _refuse_wish(self, origin: str) -> None:
        """A game that is named can only be asked to be played as a puzzle."""
        if self.deal_filter and (self.follow or self.deal_filter != DealFilter(puzzle=True)):
            raise typer.BadParameter(
                f"{deal_options.option_for(self.deal_filter)} cannot be given with {origin}"
            )

    def _named(self, dealer: Dealer) -> tuple[Record, SaveFile | None]:
        if self.resume:
            refuse_without_file(self.to, self.document)
            self.choice._replace(game=None).refuse_beside("--resume")
            saved = chosen_save(self.choice.game, ask=self.at_terminal)
            return saved.record, saved.file
        if self.file and os.path.isdir(self.file):
            refuse_without_file(self.to, self.document)
            self.choice.refuse_beside("a folder")
            first, *dealer.collection = _deals_to_win(self.file)
            return self._begun(first, [UNFINISHED]) or (Record(first), None)
        record = chosen_record(self.file, self.choice, to=self.to, document=self.document)
        # A game that is cut short is a new one, and leaves the stored game alone.
        if self.file and self.at_terminal and self.to is None:
            return record, save_behind(Path(self.file), record)
        return record, None

    def _dealt(
        self, game: str | None, preferred: DealFilter | None
    ) -> tuple[Record, SaveFile | None]:
        refuse_without_file(self.to, self.document)
        choice = self.choice._replace(game=game)
        if self.follow:
            self._refuse_wish("--follow")
            DealChoice(seed=choice.seed).refuse_beside("--follow")
            return Record(blank_deal(*chosen_rules(game, choice.rule))), None
        # A preference does not replace a deal that was asked for by its seed.
        deal_filter = self.deal_filter or (preferred if choice.seed is None else None)
        deal = deal_options.first_candidate(choice, deal_filter)
        if deal_filter:
            deal = with_grade(deal_options.found_deal(deal, deal_filter), deal_filter)
            if deal_filter.day and (begun := self._begun(deal, [UNFINISHED, FINISHED])):
                return begun
            console.notice(f"Seed {deal.seed} is proven winnable.")
        return Record(deal), None

    def _begun(self, deal: Deal, folders: list[str]) -> tuple[Record, SaveFile] | None:
        saved = last_game_of(deal, folders) if self.at_terminal else None
        return (saved.record, saved.file) if saved else None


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
