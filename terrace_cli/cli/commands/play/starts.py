"""Choosing the first game of `terrace play` from its options."""

import os
import re
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import typer

from terrace_cli.cli import console, deal_options
from terrace_cli.cli.commands.play.resume import chosen_save
from terrace_cli.cli.inputs import chosen_record, games_in, refuse_without_file, report_problem
from terrace_cli.cli.options import DealChoice, chosen_rules
from terrace_cli.files.checksum import deal_checksum
from terrace_cli.game.ending import Status
from terrace_cli.game.record import Deal, Record
from terrace_cli.picks.deal_filter import DealFilter
from terrace_cli.picks.kinds import FOLLOWED, ORDINARY, kind_of_filter
from terrace_cli.play.dealing import Dealer
from terrace_cli.play.modes.naming import blank_deal
from terrace_cli.play.player import Player
from terrace_cli.play.puzzles import check_solvable
from terrace_cli.play.session import Session
from terrace_cli.storage.lines import SavedLine
from terrace_cli.storage.saves import SavedGames, save_behind
from terrace_cli.text import printable_path

Start = tuple[Record, SavedLine | None]
"""A game, and the stored game that it goes on with."""


class Source(NamedTuple):
    """The options of `play` that say what to play."""

    file: str | None
    choice: DealChoice
    to: int | None
    document: int | None
    resume: bool
    follow: bool
    player: Player

    def start(self, dealer: Dealer, usual_game: str | None) -> tuple[Session, SavedLine | None]:
        """Return the first game and its save. The later deals of a folder go to `dealer`."""
        deal_filter = deal_options.filter_of(self.choice)
        origin = self._origin()
        # A game that is named can only be asked to be played as a puzzle.
        may_filter = deal_filter == DealFilter(puzzle=True) and not self.follow
        if deal_filter and (origin or self.follow) and not may_filter:
            option = deal_options.option_for(deal_filter)
            raise typer.BadParameter(f"{option} cannot be given with {origin or '--follow'}")
        if origin is None:
            return self._dealt(self.choice._replace(game=usual_game), deal_filter, dealer)
        record, save = self._named(dealer)
        if self.follow and not record.deal.unknown_count:
            raise typer.BadParameter('--follow needs a game whose stock ends in "unknown"')
        if deal_filter:
            check_solvable(record.end)
        if save and self.player.has_record and dealer.as_puzzles is None:
            return Session(record, save.kind), save
        return Session(record, self.player.kind_of(record.deal, dealer.as_puzzles)), save

    def _origin(self) -> str | None:
        """Return which of a file, --resume and --pysol names the game, or None if none does."""
        given = {
            "a file": self.file is not None,
            "--resume": self.resume,
            "--pysol": self.choice.pysol is not None,
        }
        origins = [name for name, is_given in given.items() if is_given]
        if origins[1:]:
            raise typer.BadParameter(f"{origins[1]} cannot be given with {origins[0]}")
        return origins[0] if origins else None

    def _named(self, dealer: Dealer) -> Start:
        choice = self.choice._replace(puzzle=False)
        if self.resume:
            refuse_without_file(self.to, self.document)
            choice._replace(game=None).refuse_beside("--resume")
            saved = chosen_save(choice.game, ask=self.player.is_at_terminal)
            return saved.record, saved.line
        if self.file and os.path.isdir(self.file):
            refuse_without_file(self.to, self.document)
            choice.refuse_beside("a folder")
            first, *dealer.folder = _deals_to_win(self.file)
            return self._begun(first, or_ended=False) or (Record(first), None)
        record = chosen_record(self.file, choice, to=self.to, document=self.document)
        # A game that is cut short is a new one, and leaves the stored game alone.
        is_whole = self.file and self.player.has_record and self.to is None
        return record, save_behind(Path(str(self.file)), record) if is_whole else None

    def _dealt(
        self, choice: DealChoice, asked: DealFilter | None, dealer: Dealer
    ) -> tuple[Session, SavedLine | None]:
        refuse_without_file(self.to, self.document)
        if self.follow:
            DealChoice(seed=choice.seed).refuse_beside("--follow")
            return Session(
                Record(blank_deal(*chosen_rules(choice.game, choice.rule))), FOLLOWED
            ), None
        kind = kind_of_filter(asked) if asked else ORDINARY
        # A preference does not replace a deal that was asked for by its seed.
        deal_filter = asked or (dealer.preferred if choice.seed is None else None)
        deal = deal_options.first_candidate(choice, deal_filter)
        if deal_filter:
            deal = deal_filter.with_grade_shown(deal_options.found_deal(deal, deal_filter))
            if deal_filter.day and (begun := self._begun(deal, or_ended=True)):
                return Session(begun[0], kind), begun[1]
            console.notice(f"Seed {deal.seed} is proven winnable.")
        return Session(Record(deal), kind), None

    def _begun(self, deal: Deal, *, or_ended: bool) -> Start | None:
        """Return the newest saved game of this very deal."""
        if not self.player.has_record:
            return None
        games = SavedGames(named=deal.name)
        lines = (line for line in games.of_deal(deal) if or_ended or not line.is_finished)
        return next(((record, line) for line, record in games.loaded(lines)), None)


def _deals_to_win(folder: str) -> list[Deal]:
    """Return a folder's deals that the player has not won, or all of them if every one is won.

    Faulty deals are reported and left out.
    """
    from terrace_cli.files.discover import FileFinder

    deals: dict[str, Deal] = {}
    files = sorted(FileFinder().find([folder]), key=lambda file: _by_number(file.path))
    for game in games_in(files):
        for problem in game.report.problems:
            report_problem(problem)
        if game.record and not game.report.errors:
            deal = game.record.deal
            title = deal.title or Path(game.report.file).stem
            deals.setdefault(deal_checksum(deal.start), replace(deal, title=title))
    if not deals:
        raise typer.Exit(1)
    won: set[str] = set()
    with suppress(OSError):
        won = {each.deal for each in SavedGames().results().values() if each.status is Status.WON}
    if deals.keys() <= won:
        console.notice(f"You have won every deal in {printable_path(folder)}; it starts again.")
        won = set()
    return [
        replace(deal, title=f"{number} of {len(deals)}: {deal.title}")
        for number, (digest, deal) in enumerate(deals.items(), 1)
        if digest not in won
    ]


def _by_number(path: str) -> str:
    """Return a sort key by which puzzle-9 comes before puzzle-10."""
    return re.sub("[0-9]+", lambda digits: digits[0].zfill(20), path)
