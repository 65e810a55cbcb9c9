"""Keeps a beam from filling up with positions that are nearly the same."""

from terrace_cli.solver.core.constants import CROWD_BITS, TALON_SPANS
from terrace_cli.solver.core.native import SCRAMBLER, WORD
from terrace_cli.solver.core.state import State


class Crowding:
    """Counts the positions that are alike. A clash of hashes only changes the order of a search.

    A hard deal is mostly won by a choice that the net dislikes, such as holding a foundation back.
    That choice gets its turn sooner if the many variants of the favourite are marked down.
    """

    def __init__(self) -> None:
        self.counts = bytearray(1 << CROWD_BITS)

    def penalty(self, state: State) -> int:
        """Return a markdown for earlier positions with the same foundations, or waste too."""
        digest = (state.redeals_used << 8 | state.talon_left) << 8 | state.turned
        digest = digest << 6 | state.reserve_left
        digest = (digest * SCRAMBLER ^ state.wanted) * SCRAMBLER & WORD
        penalty = 3000 * self.doublings(digest)
        for span in range(TALON_SPANS):
            digest = (digest >> 32 ^ digest ^ state.gone[span]) * SCRAMBLER & WORD
        return penalty + 5000 * self.doublings(digest)

    def doublings(self, digest: int) -> int:
        """Count one more position with `digest`, and return the old count's length in bits."""
        slot = digest >> 64 - CROWD_BITS
        count = self.counts[slot]
        self.counts[slot] = min(count + 1, 255)
        bits = 0
        while count >> bits:
            bits += 1
        return bits
