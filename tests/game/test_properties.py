"""What holds for any rules, seed and moves."""

import pickle
from collections import Counter
from itertools import chain, pairwise, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from terrace_cli.game.cards import PACK
from terrace_cli.game.legality import refusal
from terrace_cli.game.moves import (
    DRAW,
    FOUNDATION,
    REDEAL,
    RESERVE,
    STOCK,
    WASTE,
    IllegalMoveError,
    Move,
    MoveError,
)
from terrace_cli.game.notation.read import read_moves
from terrace_cli.game.rules.games import GAMES
from terrace_cli.game.shuffle import shuffled
from tests.strategies import any_rules, positions, records, seeds


def is_rising_run(cards, build):
    return all(
        (low.rank + 1) % 13 == high.rank
        and (low.suit == high.suit if build.in_suit else low.red != high.red)
        for low, high in pairwise(cards)
    )


@given(records())
def test_no_card_is_lost_or_doubled(record):
    for p in record.positions():
        cards = chain(p.reserve, p.waste, p.stock, *p.tableau, *p.foundations)
        assert Counter(cards) == dict.fromkeys(PACK, p.rules.decks)


@given(positions())
def test_piles_are_runs_and_no_space_waits_for_its_fill(position):
    rules = position.rules
    assert all(is_rising_run(pile[::-1], rules.tableau) for pile in position.tableau)
    for pile in filter(None, position.foundations):
        assert is_rising_run(pile, rules.foundations)
        assert pile[0].rank == position.base
        assert len(pile) <= 13
    assert all(position.tableau) or position.awaits_offer or position.space_filler is None


@given(positions(), st.sampled_from(PACK))
def test_listed_moves_are_accepted_and_all_others_refused_with_a_reason(position, any_card):
    places = [*range(min(position.rules.piles + 1, 16)), RESERVE, WASTE, FOUNDATION, STOCK]
    tops = dict(position.free_cards())
    moves = {DRAW, REDEAL}
    for source, target in product(places, places):
        moves |= {Move(card, source, target) for card in (tops.get(source, any_card), any_card)}
    assert moves >= set(position.legal)
    assert len(set(position.legal)) == len(position.legal)
    for move in moves:
        if move in position.legal:
            assert position.after(move) != position
            continue
        with pytest.raises(IllegalMoveError) as refused:
            position.after(move)
        assert str(refused.value) == refusal(position, move) != ""
        with pytest.raises(IllegalMoveError):
            read_moves(position, str(move))


@given(positions())
def test_a_written_move_reads_back_as_itself(position):
    for move in position.legal:
        without_card = str(move).split()[-1]
        for text in (str(move), str(move).lower(), without_card):
            assert read_moves(position, text) == [move]


PIECES = "7h ks ♥10 t♡ ad 1 3 10 17 0 t3 t f f2 w r waste stock d draw x2 redeal to - > , \0 ٣"


@given(positions(max_moves=40), st.randoms(use_true_random=False))
def test_any_text_is_a_legal_move_or_is_refused(position, random):
    pieces = [*PIECES.split(), *(card.text for _, card in position.free_cards())]
    for _ in range(30):
        text = random.choice(("", " ")).join(random.choices(pieces, k=random.randint(0, 3)))
        try:
            assert read_moves(position, text)[0] in position.legal
        except MoveError as error:
            assert str(error).isprintable()


@given(records(max_moves=600))
def test_a_lost_game_stays_lost(record):
    if record.end.status == "lost":
        assert all(record.end.after(move).status == "lost" for move in record.end.legal)
    else:
        assert record.end.legal or record.end.status == "won"


@given(records(max_moves=60))
def test_a_record_survives_pickling(record):
    copy = pickle.loads(pickle.dumps(record))
    assert copy.positions()[-1] == record.end
    assert hash(copy.end) == hash(record.end)


@given(any_rules, st.sampled_from(list(GAMES.values())))
def test_rules_can_be_had_from_any_game(rules, other):
    assert other.changed(rules.changes_from(other)) == rules
    assert other.changed({key: str(value) for key, value in rules.as_dict().items()}) == rules


@given(seeds, st.integers(0, 4 * len(PACK)))
def test_any_number_of_cards_is_shuffled_as_by_the_textbook(seed, count):
    deck, state = list(range(count)), seed
    for i in range(count - 1, 0, -1):
        state = (state + 0x9E3779B97F4A7C15) % 2**64
        z = (state ^ state >> 30) * 0xBF58476D1CE4E5B9 % 2**64
        z = (z ^ z >> 27) * 0x94D049BB133111EB % 2**64
        j = (z ^ z >> 31) % (i + 1)
        deck[i], deck[j] = deck[j], deck[i]
    assert shuffled(range(count), seed) == tuple(deck)
