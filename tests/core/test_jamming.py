"""A waste is called jammed only where the game is lost, and it sticks where it is said to."""

from collections import Counter

import pytest

from benchmarks.soundness import check, redeal_case
from terrace_cli.solver.jam import Jam, find_jam
from terrace_cli.solver.reserve import stranded
from terrace_cli.solver.solve import solve
from tests.files.helpers import loaded

ONE_PILE = (
    "midgame: true\ngame: terrace\nrules: {decks: 1, piles: 1, offered: 1}\n"
    "base: A\nfoundations: rest\ntableau: [KS]\n"
)


def positions_ahead(start):
    """Yield each position that strands no card, with the waste's size when it was last dug."""
    stack = [(start, len(start.waste + start.stock))]
    seen = set(stack)
    while stack and len(seen) < 500:
        position, end = stack.pop()
        yield position, end
        for after in map(position.after, position.legal):
            step = after, end if after.redeals_used else len(after.waste)
            if step not in seen and not stranded(after):
                seen.add(step)
                stack.append(step)


@pytest.mark.parametrize(
    ("waste", "jam"),
    [("QH TH JS", None), ("TH JS QH", None), ("JS TH QH", None), ("JS 9S TH", Jam(2, 0))],
)
def test_a_waste_leaves_from_the_top_and_then_from_the_bottom(waste, jam):
    reserve = "reserve: QH\n" if "QH" not in waste else ""
    position = loaded(f"{ONE_PILE}{reserve}waste: {waste}").end
    assert find_jam(position) == jam
    assert solve(position).verdict == ("unwinnable" if jam else "winnable")


@pytest.mark.slow
def test_an_exhaustive_search_wins_no_jammed_position():
    counts = Counter(check(redeal_case(number), 400) for number in range(300))
    assert min(counts["winnable"], counts["unwinnable by a jam"]) >= 20


@pytest.mark.slow
def test_no_play_gets_past_the_cards_that_a_jam_names():
    jams = {start: jam for start in map(redeal_case, range(300)) if (jam := find_jam(start))}
    assert len(jams) >= 20
    for start, jam in jams.items():
        for position, end in positions_ahead(start):
            assert jam.dig_stop is None or end > jam.dig_stop
            assert end - len(position.waste + position.stock) <= jam.pass_stop
