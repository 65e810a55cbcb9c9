"""The whole check of one file, with the claims that are left for the solver to settle."""

from terrace_cli.files.check import Checked
from terrace_cli.files.claims import Claim
from terrace_cli.files.findings import Listing
from terrace_cli.files.problems import Outcome
from terrace_cli.files.search import Found
from terrace_cli.game.ending import Status


class Inspection:
    def __init__(self, file: Found, *, all_winnable: bool) -> None:
        self.listing = Listing(file.name)
        self.claims: list[Claim] = []
        self._deals = 0
        for checked in file.check():
            self._deals += bool(checked.source.data)
            for fault in checked.faults:
                self.listing.add(fault)
            if self.listing.is_flooded:
                break
            if claim := checked.claim(by_default=all_winnable):
                self._weigh(claim, checked)

    @property
    def outcome(self) -> Outcome:
        listing = self.listing
        return Outcome(
            listing.file, self._deals, listing.errors, listing.warnings, listing.problems
        )

    def _weigh(self, claim: Claim, checked: Checked) -> None:
        """Moves that win need no search."""
        if checked.end is None or checked.end.status is not Status.WON:
            self.claims.append(claim)
        elif not claim.winnable:
            self.listing.add(claim.refuted("its own moves win"))
