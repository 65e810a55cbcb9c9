"""The words for every fact, by its code. `phrasing.py` says how the fields are written."""

from terrace_cli.coach.reasons.reason import Idea, ReasonCode

_IDEAS: dict[str, str] = {
    Idea.FINISH: "every card can go home now",
    Idea.CHOOSE_BASE: "choose the base so that the reserve's cards can go home early and in order",
    Idea.DELAY_BASE: "the base does not have to be chosen yet",
    Idea.PLAY_RESERVE: "the reserve decides the game, so play from it when you can",
    Idea.SERVE_RESERVE: "see what the reserve's top card is waiting for",
    Idea.HOLD_BACK: "a place on a foundation has to be kept for a reserve card",
    Idea.KEEP_HOST: "a card that could go home is of more use on the tableau",
    Idea.MAKE_SPACE: "a pile can be emptied, to make a space",
    Idea.KEEP_SPACE: "a space is worth keeping for a card that needs it more",
    Idea.UNCOVER: "a useful card is covered, and can be freed",
    Idea.PREPARE: "one move makes another possible",
    Idea.SCORE: "a card can go to a foundation now",
    Idea.EMPTY_WASTE: "keep the waste shallow: play from it before a draw buries its card",
    Idea.AVOID_COVERING: (
        "not every card that fits should be built: the card that it covers may be needed"
    ),
    Idea.TURN: "nothing on the table has to move now",
}

_HINTS = {
    "card-to-move": "the card to move is {card:at}",
    "card-to-draw": "the card to move is the next one in the stock",
    "cards-to-redeal": "the cards to move are those of the waste, all at once",
    "move-does": "{move} {effect}",
    "no-win-left": "{purpose}; but no win is left, as {cause}",
    "solver-wins": "{purpose} (the solver wins from here in {moves:move})",
    "solver-loses": "{purpose} (the solver proves that no move wins)",
    "solver-unsure": "{purpose} (the solver found no win within its budget)",
    "game-won": "the game is won",
    "game-lost": "the game is lost",
    "authors-words": "{text}",
}

# What a good move is for. Each has the move as its subject.
_CARD_PURPOSES = {
    "wins": "wins the game",
    "frees-reserve-card": "frees the {card} on the reserve",
    "clears-reserve": "clears the reserve",
    "reserve-follows": "lets {card:at} follow it to {target:place}",
    "builds-for-reserve": "builds towards {card:at}, which then waits for {lacking:more card}",
    "space-for-new-card": "makes a space at {pile:place}, which a new card from the stock fills",
    "space-is-filled": "makes a space at {pile:place}, which {card} from {source:place} fills",
    "space-for-card": "makes a space at {pile:place} for {card} from {source:place}",
    "space-for-waste": "makes a space at {pile:place}, which can take any card from the waste",
    "allows-draw": "empties the waste, as it must be before each draw of this last pass",
    "uncovers-playable": "uncovers {card}, which can go to {target:place}",
    "card-follows": "lets {card} follow it to {target:place}",
    "card-follows-to-make-space": (
        "lets {card} follow it to {target:place}, which makes a space at {pile:place}"
    ),
    "makes-room": "makes room for {card} on {target:place}",
    "rearranges": (
        "is the first of {count} moves between piles that let {card} go to {target:place}"
    ),
    "starts-foundation": "starts another foundation",
    "scores-safely": "scores a card, and can never cost the game",
    "scores-without-stranding": "scores a card, and strands no reserve card",
    "scores-from-waste": "scores {card} before a draw buries it in the waste",
    "leaves-waste": "gets {card} out of the waste before a draw covers it{gain:; }",
    "needed-soon": "a foundation can take it after {lacking:more card}",
    "takes-followers": "there it can take {kind}, of which the stock has {count}",
    "uncovers-sooner-card": "uncovers {card:at}, whose suit needs it sooner than {covered}",
    "uncovers-needed-card": (
        "uncovers {card:at}, which a foundation can take after {lacking:more card}"
    ),
    "leaves-alone": "leaves {card} alone on {pile:place}, one move from making a space",
    "uncovers": "uncovers {card:at}",
    "scores": "scores a card",
    "empties": "empties {pile:place}",
    "sets-base": "makes {base:rank} the base{gain:: }{others:; }",
    "clears-soonest": (
        "the reserve can then be cleared by a score of {score}, sooner than with any other"
    ),
    "others-start": "any other {base:rank} now starts a foundation",
    "reserve-goes-at-once": "{card:at} can then go to a foundation at once",
    "none-stranded": "every reserve card can then still go home",
    "reserve-waits-little": "{card:at} then waits for only {lacking:more card}",
    "other-bases-strand": "with {bases:or rank} a reserve card would be stranded",
}

_TURN_PURPOSES = {
    "redeals": "gives another pass through the waste's {count:card}{rule:; }",
    "strict-pass": "from now on, the waste must be empty before each draw",
    "turns-one": "turns a new card",
    "turns-several": "turns {count} new cards",
    "turns-last": "turns the stock's last card",
    "turns-and-gains": "{turn} and {gain}",
    "turns-for-space": "{turn}, which the space at {pile:place} can take",
    "turns-several-for-space": "{turn}; the space at {pile:place} can take the last",
    "turns-perforce": "{turn}, as nothing else can be played",
    "turns-for-want-of-progress": "{turn}, as no card can go home or leave the waste; {prospect}",
    "turns-with-prospect": "{turn}; {prospect}",
    "still-playable": "{card:at} can still be played afterwards",
    "playable-share": "{count} of the {total} in the stock could be played at once",
    "known-turn-gains": "{turn}; it {gain}",
    "turns-up": "turns up {card}",
    "turns-up-playable": "turns up {card}, which can go to {target:place}",
    "draws-reach": (
        "is the first of {count} draws that reach {card}, which can go to {target:place}"
    ),
    "delays-base": "leaves the choice of base open",
    "avoids-stranding": "keeps {card} back, as playing it would strand {victim:at}",
    "saves-place": "keeps {card} back, to save its place for {rival:at}",
    "saves-place-for-twin": "keeps {card} back, to save its place for the reserve's own {rival}",
    "keeps-host": "keeps {card:at}, where it can take {kind}",
    "avoids-covering": "leaves {card} in the waste, rather than cover a card that is needed sooner",
    "keeps-host-free": (
        "leaves {card} in the waste, to keep {host} free for {kind}, of which the stock has {count}"
    ),
    "saves-space-for-sooner": (
        "saves the space at {pile:place} for {kinds:or}, "
        "which the foundations need sooner than {card}"
    ),
    "saves-space": "saves the space at {pile:place} for {kinds:or}, which no pile can take",
}

# What is wrong with a mistake. Each has the mistake as its subject, or is a part of such a phrase.
_FAULTS = {
    "mistake": "{move} {fault}. Instead, {instead}",
    "wins-less-often": "wins less often",
    "leave-for-later": "{move:typed}, and leave {card} for later",
    "play-first": "play {moves:typed} first; then {play}",
    "strands": (
        "takes a place on a foundation that {needed:at} needs, and so strands {card}{how:: }"
    ),
    "base-strands": "makes {base:rank} the base, and so strands {card}{how:: }",
    "it-lies-under": (
        "it lies under {blocker}, which can only go on a foundation that needs {card} first"
    ),
    "poor-base": "makes {base:rank} the base: {evidence:; }",
    "clears-later": (
        "the reserve cannot then be cleared before a score of {score}, "
        "against {lower} with {base:rank}"
    ),
    "with-evidence": "{fault}; {evidence}",
    "slows-reserve": "holds up the reserve: {evidence}",
    "deepens-waste": "lets the waste grow: {evidence}",
    "stays-in-reserve": (
        "when the stock runs out, {card}{which: } is still in the reserve "
        "in {worse:.0%} of rollouts, against {better:.0%} after the best move"
    ),
    "from-the-top": "(card {depth} from the top)",
    "waste-is-deeper": (
        "when the stock runs out, the waste holds {count:more card} on average "
        "than after the best move"
    ),
    "leaves-play-stuck": "leaves play stuck, {wait}",
    "draws-past-space": (
        "puts the next card on the waste, when a space could be made for it on {pile:place}"
    ),
    "buries": "buries {card} in the waste, though it could be played{under:, and }{freed:; }",
    "redeals-early": (
        "sends {card} to the bottom of the stock, though it could be played{under:, and }{freed:; }"
    ),
    "so-could-cards": "so could {cards} under it",
    "so-could-many": "so could the {count} cards under it",
    "reserve-could-go": "the reserve's {needed} could then go too",
    "takes-reserve-place": "takes a place on a foundation that {needed:at} needs{wait:, }",
    "has-to-wait": "so that it has to wait for {lacking:more card}",
    "takes-foundation-place": "takes a place on a foundation that {rival}",
    "takes-tableau-place": "takes the place on {host} that {rival}",
    "rival-needs": "{rival} needs{gain}",
    "better-kept-for": "is better kept for {kind}",
    "home-before-guest": "sends {card} home too soon: {rival} needs to go on it{gain}",
    "home-before-kind": (
        "sends {card} home too soon: it is better kept on the tableau, to take {kind}"
    ),
    "rival": "{needed:at}",
    "rival-twin": "another {needed:at}",
    "after-redeal": " after the redeal",
    "to-make-space": ", to make a space",
    "to-uncover": ", to uncover {card}",
    "to-uncover-twin": ", to uncover another {card}",
    "unplayed": "{kind} ({counts:, })",
    "count-in": "{count:d} in {pile:place}",
    "covers-earlier-card": "covers {needed:at}, which has to go home before {card} does",
    "covers-cover": "covers {needed:at}, which has to move to uncover {card}",
    "covers-lone-card": "covers {needed:at}, which has to move to make a space",
    "gives-space": "gives a space to {card}, {better}",
    "gives-last-space": "gives the last space to {card}, {better}",
    "makes-space-early": "makes a space too soon: it goes at once to {card}, {better}",
    "rival-needs-space": "when {rival} needs it more",
    "space-for-sooner-card": (
        "which no foundation can take for another {lacking:card}; the space is "
        "better kept for a card that is needed sooner, of which the stock has {count}"
    ),
    "space-for-homeless-card": "when it is better kept for a later card that no pile can take",
    "space-for-later-card": "when it is better kept for a later card",
}

# Why a game cannot be won, and the steps of a refutation.
_LOSSES = {
    "only-by-search": "every way of playing on ends in a loss",
    "stranded": "the reserve's {how}",
    "lies-under": (
        "{card} lies under {blocker}, which can only go on a foundation that needs {card} first"
    ),
    "lie-under": (
        "{cards} lie under {blocker}, which can only go on a foundation "
        "that needs one of them first"
    ),
    "every-base-strands": (
        "whichever card sets the base, a reserve card lies on another that has to go home before it"
    ),
    "every-offer-strands": (
        "whichever card on offer sets the base, "
        "a reserve card lies on another that has to go home before it"
    ),
    "taken-back": "{move:typed} loses, and is taken back: {cause}",
    "taken-back-as-warned": "{move:typed} loses, and is taken back. {warning}",
    "risky": "{move:typed} is taken back. {warning}",
    "better-exists": "{move:typed} is taken back. There is a better move",
    "gets-stuck": "play gets stuck {wait}",
    "cannot-be-won": "the game cannot be won: {cause}",
    "is-stuck": "the game is stuck: {need}, but {whereabouts:; }",
    "reserve-waits": "with {needed:at} waiting for {kind}",
    "foundation-waits": "with a foundation waiting for {kind}",
    "reserve-needs": "{card:at} cannot go home until a foundation takes {kind}",
    "foundation-needs": "a foundation needs {kind}",
    "held-back": "{cards} {cards:is|are} {obstacle}",
    "lower-in-reserve": "lower down in the reserve",
    "behind-waste": "in the stock, behind {top}",
    "would-strand": "{pile:where}, and would strand {victim:at}",
    "under": "{pile:where} under {top}",
    "top-would-strand": "{card}, which can only go home by stranding {victim:at}",
    "top-has-no-host": "{card}, which has no {kind:bare} to go on",
    "is-played": "is played",
    "suppose": (
        "suppose that the hidden cards lie in an order with which the best move wins. "
        "{note:sentence}"
    ),
    "on-this-shuffle": "on this shuffle, {cause}",
    "depends-on-stock": "the rest depends on the hidden cards",
    "run": "{parts:; }",
    "waste-turned": "the waste is turned over",
    "drawn": "{cards} {count:is|are} drawn",
    "built": "{cards} {count:goes|go} to the tableau",
    "gone-home": "{cards} {count:goes|go} home",
    "so-many": "{count:card}",
}

PHRASES = _IDEAS | _HINTS | _CARD_PURPOSES | _TURN_PURPOSES | _FAULTS | _LOSSES

KIND_LABELS = {
    ReasonCode.STRANDED_CARD: "stranding a reserve card",
    ReasonCode.RESERVE_PLACE: "taking a reserve card's place",
    ReasonCode.FOUNDATION_PLACE: "sending the wrong card home",
    ReasonCode.HOME_TOO_SOON: "sending a card home too soon",
    ReasonCode.COVERED_CARD: "covering a card that is needed",
    ReasonCode.TABLEAU_PLACE: "building with the wrong card",
    ReasonCode.WASTED_SPACE: "wasting a space",
    ReasonCode.MISSED_SPACE: "missing a space",
    ReasonCode.EARLY_SPACE: "making a space too soon",
    ReasonCode.BURIED_CARD: "burying a playable card",
    ReasonCode.EARLY_REDEAL: "redealing too soon",
    ReasonCode.POOR_BASE: "choosing a poor base",
    ReasonCode.SLOW_RESERVE: "holding up the reserve",
    ReasonCode.DEEP_WASTE: "letting the waste grow",
    ReasonCode.LOST_ENDING: "misplaying the ending",
    ReasonCode.UNEXPLAINED: "no single cause",
}
"""Each kind of mistake in a few words, for a list or a table."""
