"""Every phrase that a hint's reason can hold, each with a check of it against the real game.

The checks use the engine alone, and know the true order of the stock.
"""

import re
from dataclasses import replace

from terrace_cli.game.cards import PACK, RANKS, read_card
from terrace_cli.game.legality import refusal
from terrace_cli.game.moves import DRAW, FOUNDATION, PLACE_WORDS, REDEAL, RESERVE, WASTE, Move
from terrace_cli.game.safety import is_safe
from terrace_cli.show.coach.phrasing import phrase
from tests.coach.foundations import first_stuck, is_deadlock, least_score, waits_for

FACE = r"\w[♣♦♥♠]"
FACES = rf"{FACE}(?:, {FACE})*(?: (?:and|or) {FACE})?"
KIND = r"a red \w|a black \w|the \w[♣♦♥♠]"
PLACE = "|".join(reversed(PLACE_WORDS))


def read_spot(text):
    """Return the card and place of "9♥ on t3" or "the reserve's 9♥"."""
    place = RESERVE if "reserve" in text else PLACE_WORDS.index(re.split(" [io]n ", text)[1])
    return read_card(re.search(FACE, text)[0]), place


FIELDS = {
    "spot": (rf"the reserve's {FACE}|(?:another )?{FACE} [io]n (?:{PLACE})", read_spot),
    "card": (FACE, read_card),
    "faces": (FACES, lambda text: [read_card(face) for face in re.findall(FACE, text)]),
    "place": (PLACE, PLACE_WORDS.index),
    "number": (r"\d+|none", lambda text: int(text.replace("none", "0"))),
    "rank": (f"[{RANKS}]", RANKS.index),
    "ranks": (r"\w(?:, \w)*(?: or \w)?", lambda text: re.findall(f"[{RANKS}]", text)),
    "cards": (KIND, str),
    "kinds": (rf"(?:{KIND})(?:(?:, | or )(?:{KIND}))*", lambda text: re.findall(KIND, text)),
}
JOINT = re.compile(r"; it |; |: |,? and |, as | ?$")


class Case:
    def __init__(self, before, plan):
        self.before, self.plan, self.move = before, plan, plan[0]
        self.after = before.after(self.move)

    def after_moves(self, count):
        position = self.before
        for move in self.plan[:count]:
            position = position.after(move)
        return position


class Claims(dict):
    """Templates of phrases, each with its check. A field such as {card} becomes an argument."""

    def add(self, template):
        def register(check):
            fields = re.findall(r"{(\w+)}", template)
            pattern = re.sub(r"{(\w+)}", lambda field: f"({FIELDS[field[1]][0]})", template)
            self[template] = re.compile(pattern), [FIELDS[field][1] for field in fields], check
            return check

        return register

    def verify(self, text, case):
        """Fail unless all of `text` is made of true claims, and return their templates."""
        rest, used = text, []
        while rest:
            found = [(match, key) for key in self if (match := self[key][0].match(rest))]
            assert found, f"nothing checks {rest!r}"
            match, template = max(found, key=lambda pair: pair[0].end())
            _, readers, check = self[template]
            values = [read(part) for read, part in zip(readers, match.groups(), strict=True)]
            assert check(case, *values), f"{case.move}: {match[0]!r} is false of {case.before}"
            used.append(template)
            joint = JOINT.match(rest, match.end())
            assert joint, f"nothing checks {rest[match.end() :]!r}"
            rest = rest[joint.end() :]
        return used


CLAIMS = Claims()
claim = CLAIMS.add


def verify(reason, position, plan):
    return CLAIMS.verify(phrase(reason), Case(position, plan))


def can_go(position, card, target):
    return any(move.card is card and move.target == target for move in position.legal)


def after_scoring(position, card=None):
    moves = [move for move in position.legal if move.target == FOUNDATION]
    return [position.after(move) for move in moves if card in (None, move.card)]


@claim(
    "but no win is left, as the reserve's {faces} lies? under {card}, "
    "which can only go on a foundation that needs (?:one of them|\\w[♣♦♥♠]) first"
)
def _(case, covered, blocker):
    return is_deadlock(case.after, covered, blocker)


@claim("makes {rank} the base")
def _(case, rank):
    return case.before.base is None and case.after.base == rank


@claim("any other {rank} now starts a foundation")
def _(case, rank):
    return all(
        can_go(replace(case.after, waste=(card,)), card, FOUNDATION) for card in PACK[rank::13]
    )


@claim("the reserve's {card} can then go to a foundation at once")
def _(case, card):
    return Move(card, RESERVE, FOUNDATION) in case.after.legal


@claim("every reserve card can then still go home")
def _(case):
    return not first_stuck(case.after)


@claim("the reserve's {card} then waits for only {number} more cards?")
def _(case, card, count):
    return case.after.top(RESERVE) is card and waits_for(case.after, card) == count


@claim("the reserve can then be cleared by a score of {number}, sooner than with any other")
def _(case, score):
    others = [after for after in after_scoring(case.before) if after.base != case.after.base]
    scores = [least_score(after) for after in others if not first_stuck(after)]
    return least_score(case.after) == score < min(scores)


@claim("with {ranks} a reserve card would be stranded")
def _(case, ranks):
    outcomes = [after for after in after_scoring(case.before) if RANKS[after.base] in ranks]
    return len(outcomes) >= len(ranks) and all(map(first_stuck, outcomes))


@claim("wins the game")
def _(case):
    return case.after.status == "won"


@claim("frees the {card} on the reserve")
def _(case, card):
    return case.move.source == RESERVE and case.after.top(RESERVE) is card


@claim("clears the reserve")
def _(case):
    return case.before.reserve and not case.after.reserve


@claim("lets the reserve's {card} follow it to {place}")
def _(case, card, place):
    move = Move(card, RESERVE, place)
    return case.move.target == place and move in case.after.legal and move not in case.before.legal


@claim("builds towards the reserve's {card}, which then waits for {number} more cards?")
def _(case, card, count):
    nearer = count == waits_for(case.after, card) < waits_for(case.before, card)
    return case.after.top(RESERVE) is card and nearer


def leaves_space(case, place):
    return case.move.source == place and len(case.before.tableau[place]) == 1


@claim("makes a space at {place}, which a new card from the stock fills")
def _(case, place):
    return leaves_space(case, place) and case.after.tableau[place] == case.before.stock[:1] != ()


@claim("makes a space at {place}, which {card} from {place} fills")
def _(case, place, card, source):
    taken = case.before.pile(source) == (*case.after.pile(source), card)
    return leaves_space(case, place) and taken and case.after.tableau[place] == (card,)


@claim("makes a space at {place} for {card} from {place}")
def _(case, place, card, source):
    return leaves_space(case, place) and Move(card, source, place) in case.after.legal


@claim("makes a space at {place}, which can take any card from the waste")
def _(case, place):
    takes = all(can_go(replace(case.after, waste=(card,)), card, place) for card in PACK[::5])
    return leaves_space(case, place) and takes


@claim("empties the waste, as it must be before each draw of this last pass")
def _(case):
    return not case.after.waste and DRAW in case.after.legal and DRAW not in case.before.legal


@claim("uncovers {card}, which can go to {place}")
def _(case, card, place):
    under = case.before.pile(case.move.source)[-2]
    return under is card and Move(card, case.move.source, place) in case.after.legal


@claim("lets {card} follow it to {place}")
def _(case, card, place):
    newly = set(case.after.legal) - set(case.before.legal)
    return case.move.target == place and (card, place) in {(m.card, m.target) for m in newly}


@claim("makes room for {card} on {place}")
def _(case, card, place):
    return can_go(case.after, card, place) and not can_go(case.before, card, place)


@claim("is the first of {number} moves between piles that let {card} go to {place}")
def _(case, count, card, place):
    between_piles = all(max(move.source, move.target) < RESERVE for move in case.plan[:count])
    newly = can_go(case.after_moves(count), card, place) and not can_go(case.before, card, place)
    return between_piles and newly


@claim("scores a card, and can never cost the game")
def _(case):
    return is_safe(case.before, case.move)


@claim("starts another foundation")
def _(case):
    return case.after.foundations.count(()) + 1 == case.before.foundations.count(())


@claim("scores a card, and strands no reserve card")
def _(case):
    return case.after.score > case.before.score and not first_stuck(case.after)


@claim("a foundation can take it after {number} more cards?")
def _(case, count):
    return waits_for(case.after, case.move.card) == count


@claim("gets {card} out of the waste before a draw covers it")
def _(case, card):
    return case.move[:2] == (card, WASTE) and DRAW in case.before.legal


@claim("uncovers {card} [io]n {place}")
def _(case, card, place):
    return case.move.source == place and case.before.pile(place)[-2] is card


@claim("uncovers {card} [io]n {place}, which a foundation can take after {number} more cards?")
def _(case, card, place, count):
    return case.after.top(place) is card and waits_for(case.after, card) == count


@claim("uncovers {card} on {place}, whose suit needs it sooner than {card}")
def _(case, card, place, covered):
    sooner = waits_for(case.after, card) < waits_for(case.after, covered)
    return case.after.top(place) is card and case.before.top(case.move.target) is covered and sooner


@claim("scores a card")
def _(case):
    return case.after.score == case.before.score + 1


@claim("empties {place}")
def _(case, place):
    return case.before.pile(place) and not case.after.pile(place)


@claim("gives another pass through the waste's {number} cards?")
def _(case, count):
    return case.move == REDEAL and len(case.before.waste) == count


@claim("from now on, the waste must be empty before each draw")
def _(case):
    return DRAW not in replace(case.after, waste=PACK[:1], stock=PACK[1:]).legal


@claim("turns a new card")
@claim("turns {number} new cards")
def _(case, count=1):
    turned = len(case.after.waste) - len(case.before.waste)
    return case.move == DRAW and not case.before.stock_seen and turned == count


@claim("the space at {place} can take the last")
@claim("turns a new card, which the space at {place} can take")
def _(case, place):
    fits = Move(case.after.top(WASTE), WASTE, place) in case.after.legal
    return case.move == DRAW and not case.after.tableau[place] and fits


@claim("turns the stock's last card")
def _(case):
    return case.move == DRAW and len(case.before.stock) == 1


@claim("nothing else can be played")
def _(case):
    return len(case.before.legal) == 1


@claim("{number} of the {number} in the stock could be played at once")
def _(case, fitting, size):
    position = case.before
    places = [FOUNDATION, *range(position.rules.piles)]
    playable = [
        any(not refusal(replace(position, waste=(card,)), Move(card, WASTE, to)) for to in places)
        for card in position.stock
    ]
    return (sum(playable), len(playable)) == (fitting, size)


@claim("turns up {card}")
def _(case, card):
    return case.move == DRAW and case.after.top(WASTE) is card


@claim("turns up {card}, which can go to {place}")
def _(case, card, place):
    return case.move == DRAW and Move(card, WASTE, place) in case.after.legal


@claim("is the first of {number} draws that reach {card}, which can go to {place}")
def _(case, count, card, place):
    reached = Case(case.before, [DRAW] * count).after_moves(count)
    return case.move == DRAW and Move(card, WASTE, place) in reached.legal


@claim("leaves the choice of base open")
def _(case):
    return case.after.base is None


@claim("keeps {card} back, as playing it would strand the reserve's {card}")
def _(case, card, victim):
    stuck = [first_stuck(after) for after in after_scoring(case.before, card)]
    return victim in stuck and not first_stuck(case.after)


@claim("keeps {card} back, to save its place for the reserve's (?:own )?{card}")
def _(case, card, rival):
    taken = any(waits_for(after, rival) != 0 for after in after_scoring(case.before, card))
    return rival in case.after.reserve and waits_for(case.after, rival) == 0 and taken


@claim("keeps {card} on {place}, where it can take {cards}")
def _(case, card, place, wanted):
    fitting = set(case.before.rules.tableau.below(card))
    return Move(card, place, FOUNDATION) in case.before.legal and fitting & to_come(case, wanted)


def of_kind(kind):
    """The cards that are "the 9♥", or "a red 9"."""
    return {
        card
        for card in PACK
        if kind in (f"the {card.face}", f"a {'red' if card.red else 'black'} {RANKS[card.rank]}")
    }


def to_come(case, kind):
    return of_kind(kind) & set(case.before.stock)


@claim("saves the space at {place} for {kinds}, which the foundations need sooner than {card}")
def _(case, place, kinds, passed_over):
    later = waits_for(case.before, passed_over)
    return Move(passed_over, WASTE, place) in case.before.legal and all(
        any(later is None or waits_for(case.before, card) < later for card in to_come(case, kind))
        for kind in kinds
    )


@claim("saves the space at {place} for {kinds}, which no pile can take")
def _(case, place, kinds):
    def places_for(card):
        legal = replace(case.before, waste=(card,)).legal
        return {case.before.top(move.target) for move in legal if move[:2] == (card, WASTE)}

    return not case.after.tableau[place] and all(
        {None} in map(places_for, to_come(case, kind)) for kind in kinds
    )


@claim("lets {card} follow it to {place}, which makes a space at {place}")
def _(case, card, place, source):
    move = Move(card, source, place)
    newly = move in case.after.legal and move not in case.before.legal
    return newly and case.move.target == place and case.after.tableau[source] == (card,)


@claim("scores {card} before a draw buries it in the waste")
def _(case, card):
    return case.move == Move(card, WASTE, FOUNDATION) and DRAW in case.before.legal


@claim("there it can take {cards}, of which the stock has {number}")
def _(case, kind, count):
    fitting = [
        card
        for card in case.after.stock
        if can_go(replace(case.after, waste=(card,)), card, case.move.target)
    ]
    return len(fitting) == count and set(fitting) == to_come(case, kind)


@claim("leaves {card} alone on {place}, one move from making a space")
def _(case, card, place):
    return case.move.source == place and case.after.tableau[place] == (card,)


@claim("no card can go home or leave the waste")
def _(case):
    moves = [move for move in case.before.legal if move.card]
    return not any(move.source == WASTE or move.target == FOUNDATION for move in moves)


@claim("leaves {card} in the waste, rather than cover a card that is needed sooner")
def _(case, card):
    before = case.before
    under = [before.top(move.target) for move in before.legal if move[:2] == (card, WASTE)]
    return under and all(waits_for(before, each) < waits_for(before, card) for each in under)


@claim(
    "leaves {card} in the waste, to keep {card} free for {cards}, of which the stock has {number}"
)
def _(case, card, host, kind, count):
    before = case.before
    [target] = [move.target for move in before.legal if move[:2] == (card, WASTE)]
    fitting = [
        each for each in before.stock if can_go(replace(before, waste=(each,)), each, target)
    ]
    is_kind = set(fitting) == to_come(case, kind)
    return case.after.top(target) is host and is_kind and len(fitting) == count


@claim("{card} on {place} can still be played afterwards")
@claim("the reserve's {card} can still be played afterwards")
def _(case, card, place=RESERVE):
    moves = {move for move in case.before.legal if move[:2] == (card, place)}
    return moves and moves <= set(case.after.legal)
