"""Random annotated games for property tests."""

from dataclasses import replace
from random import Random

from hypothesis import strategies as st

from terrace_cli.files.checksum import deal_checksum
from terrace_cli.game.annotations import AnnotatedMove, Annotation, Mark
from terrace_cli.game.cards import card_names
from terrace_cli.game.record import Deal, Record
from terrace_cli.game.rules.games import GAMES

AWKWARD_NOTES = [
    "Rule: keep the space",
    "Problem #3, and # more",
    "\"Quoted\" and 'quoted'",
    "Two\nlines\n\n  and an indented one",
    "  spaces first, and last \nin a line",
    "<script>alert(1)</script> &amp; *bold* [link](x) {{ 7*7 }}",
    "- a dash\n• a bullet\n---\n...\nnote: not a key",
    "!? a tag, *alias, &anchor, {a: b}",
    "null",
    "3",
    "7♥ 😀\ttab\xa0\u2028\x1b[31m",
]
notes = st.sampled_from(AWKWARD_NOTES) | st.text(max_size=30).map(str.rstrip).filter(bool)


def _checkpoint(random, position):
    facts = {
        "status": position.status.value,
        "score": position.score,
        "checksum": deal_checksum(position),
        "waste": tuple(card_names(position.waste)),
        "t2": tuple(card_names(position.tableau[1])),
        "tableau": tuple(tuple(card_names(pile)) for pile in position.tableau),
        "foundations": tuple(pile[-1].text for pile in position.foundations if pile),
        "winnable": random.random() < 0.5,
        "loses": ("draw, 7H f?", "w t2"),
    }
    return tuple(random.sample(list(facts.items()), random.randint(1, 3)))


def random_line(random, texts, position, depth, length):
    line = []
    while position.legal and len(line) < length:
        move, said = random.choice(position.legal), {}
        if random.random() < 0.3:
            said["mark"] = random.choice(list(Mark))
        for key in ("note", "review"):
            if random.random() < 0.25:
                said[key] = random.choice(texts)
        if depth and random.random() < 0.3:
            lengths = [random.randint(1, 4) for _ in range(random.randint(1, 2))]
            said["variations"] = tuple(
                random_line(random, texts, position, depth - 1, each) for each in lengths
            )
        position = position.after(move)
        if random.random() < 0.2:
            said["checkpoint"] = _checkpoint(random, position)
        line.append(AnnotatedMove(move, Annotation(**said)))
    return tuple(line)


@st.composite
def annotated_records(draw):
    game, seed = draw(st.sampled_from(list(GAMES))), draw(st.integers(0, 10**6))
    deal = replace(Deal.of_seed(game, GAMES[game], seed), title=draw(st.none() | notes))
    texts = draw(st.lists(notes, min_size=1, max_size=4))
    return Record.of_line(deal, random_line(Random(seed), texts, deal.start, 3, 10))
