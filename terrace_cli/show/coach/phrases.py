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
    "move": "{card:top} from {source:place} to {target:place}",
    "completes": "completing a foundation with the top card of {source:place}",
    "draw": "a draw",
    "redeal": "a redeal",
    "move-does": "{move} {effect}",
    "card-to-move": "the card to move is {card:at}",
    "card-to-draw": "the card to move is the next one in the stock",
    "cards-to-redeal": "the cards to move are those of the waste, all at once",
    "hint-in-full": "{play}{plan:. }. The idea: {idea}",
    "plan": "The coach would go on with {moves:, then }",
    "no-win-left": "{purpose}. But no win is left: {cause}",
    "solver-wins": "{purpose}. The solver wins from here in {moves:move}",
    "solver-loses": "{purpose}. The solver proves that no move wins",
    "solver-unsure": "{purpose}. The solver found no win within its budget",
    "game-won": "the game is won",
    "game-lost": "the game is lost",
    "authors-words": "{text}",
}

# What a good move is for. Each has the move as its subject, or is a part of such a phrase.
_CARD_PURPOSES = {
    "wins": "wins the game",
    "frees-reserve-card": "frees the reserve's next card, {card:top}",
    "clears-reserve": "clears the reserve",
    "reserve-follows": "lets the reserve's top card, {card:top}, follow it to {target:place}",
    "builds-for-reserve": "builds towards {card:at}, which then waits for {lacking:more card}",
    "space-for-new-card": "makes a space at {pile:place}, which a new card from the stock fills",
    "space-is-filled": "makes a space at {pile:place}, which is filled by {card:at}",
    "space-for-card": "makes a space at {pile:place} for {card:at}",
    "space-for-waste": "makes a space at {pile:place}, which can take any card from the waste",
    "allows-draw": "empties the waste, as it must be before each draw of this last pass",
    "uncovers-playable": "uncovers {card}, which can go to {target:place}",
    "uncovers-follower": "uncovers {card}, which can then go on top of it",
    "card-follows": "lets {card:at} follow it",
    "card-follows-to-make-space": "lets {card:at} follow it, which makes a space at {pile:place}",
    "makes-room": "makes room on {target:place} for {card:at}",
    "rearranges": (
        "is the first of {count} moves between piles that let {card:at} go to {target:place}"
    ),
    "starts-foundation": "starts another foundation",
    "scores-safely": "scores a card, and can never cost the game",
    "scores-without-stranding": "scores a card, and strands no reserve card",
    "scores-from-waste": "scores the card before a draw buries it",
    "leaves-waste": "saves the card from being buried by a draw{gain:; }",
    "needed-soon": "a foundation can take it after {lacking:more card}",
    "takes-followers": "there it can take {kind}, of which the stock has {count}",
    "uncovers-sooner-card": "uncovers {card:at}, whose suit needs it sooner than {covered:at}",
    "uncovers-needed-card": (
        "uncovers {card:at}, which a foundation can take after {lacking:more card}"
    ),
    "leaves-alone": "leaves {card:top} alone on {pile:place}, one move from making a space",
    "uncovers": "uncovers {card:at}",
    "scores": "scores a card",
    "empties": "empties {pile:place}",
    "sets-base": "makes {base:rank} the base{gain:: }{others:; }",
    "clears-soonest": (
        "the reserve can then be empty with only {score} cards home, sooner than with any other "
        "base"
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
    "turns-and-gains": "{turn}, and {gain}",
    "turns-for-space": "{turn}, which the space at {pile:place} can take",
    "turns-several-for-space": "{turn}; the space at {pile:place} can take the last",
    "turns-perforce": "{turn}, as nothing else can be played",
    "turns-for-want-of-progress": "{turn}, as no card can go home or leave the waste; {prospect}",
    "turns-with-prospect": "{turn}; {prospect}",
    "still-playable": "{card:at} can still be played afterwards",
    "playable-share": "{count:some} of the {total} in the stock could be played at once",
    "known-turn-gains": "{turn}; it also {gain}",
    "turns-up": "turns up the stock's {card:placed}",
    "turns-up-playable": "turns up the stock's {card:placed}, which can go to {target:place}",
    "draws-reach": (
        "is the first of {count} draws that reach the stock's {card:placed}, which can go to "
        "{target:place}"
    ),
    "delays-base": "leaves the choice of base open",
    "avoids-stranding": (
        "keeps {card:at} back, as the foundation that it fits is held for {rival:at}"
    ),
    "saves-place": "keeps {card:at} back, to save its place on a foundation for {rival:at}",
    "keeps-host": "keeps {card:at}, where it can take {kind}",
    "avoids-covering": (
        "leaves {card:top} in the waste, rather than cover {hosts:or at}, which the foundations "
        "need sooner"
    ),
    "keeps-alone": (
        "leaves {card:top} in the waste, so that {host:top} stays alone on {pile:place}, one move "
        "from making a space"
    ),
    "keeps-host-free": (
        "leaves {card:top} in the waste, to keep {host:at} free: {count:card} in the stock "
        "{count:fits|fit} there too, and would bury more of the waste if left on it"
    ),
    "saves-space": (
        "leaves {card:top} in the waste rather than use up a space: the stock may bring "
        "{kinds:or}, which no pile can take and the foundations need sooner"
    ),
    "delays-space": (
        "puts off the choice for the space at {pile:place}: the new card can have it or, if that "
        "card goes elsewhere, {card:at} still can"
    ),
}

# What is wrong with a mistake. Each has the mistake as its subject, or is a part of such a phrase.
_FAULTS = {
    "mistake": "{move} {fault}. Instead, {instead}",
    "wins-less-often": "wins less often",
    "draw-instead": "leave {card:top} for later, and draw",
    "redeal-instead": "leave {card:top} for later, and redeal",
    "play-first": "start with {moves:, then }; then {play}",
    "strands": "takes the place held for {needed:at}, and so loses the game{how:: }",
    "base-strands": "makes {base:rank} the base, and so loses the game{how:: }",
    "poor-base": "makes {base:rank} the base: {evidence:; }",
    "clears-later": (
        "the reserve cannot then be empty until {score} cards are home, against {lower} with "
        "{base:rank} as the base"
    ),
    "with-evidence": "{fault}. {evidence:capital}",
    "slows-reserve": "holds up the reserve: {evidence}",
    "deepens-waste": "lets the waste grow: {evidence}",
    "stays-in-reserve": (
        "in {worse} of {games} games played on from here, the reserve still holds {card:placed} "
        "when the stock runs out, against {better:some} after the better move"
    ),
    "waste-is-deeper": (
        "in games played on from here, the waste holds {count:more card} on average at the end of "
        "the stock than after the better move"
    ),
    "jams-waste": "loses the ending{how:: }",
    "leaves-play-stuck": "leaves play stuck, {wait}",
    "draws-past-space": (
        "puts the next card on the waste, when a space could be made for it on {pile:place}"
    ),
    "buries": "buries {card:at}, though it could be played{under:, and }{freed:; }",
    "redeals-early": (
        "puts {card:at} last in the new stock, though it could be played{under:, and }{freed:; }"
    ),
    "so-could-cards": "so could {cards:placed} under it in the waste",
    "so-could-many": "so could the {count} cards under it",
    "reserve-could-go": "the reserve's {needed:placed} could then go too",
    "takes-reserve-place": "takes a place that {needed:at} needs{wait:, }",
    "has-to-wait": "so that card has to wait for {lacking:more card}",
    "takes-foundation-place": "takes a place that {rival}",
    "takes-tableau-place": "takes the place on {host:top} that {rival}",
    "rival-needs": "{needed:at} needs{gain}",
    "better-kept-for": "is better kept for {kind}",
    "home-before-guest": "is too soon, as {needed:at} needs to go on it{gain}",
    "home-before-kind": "is too soon, as it is better kept on the tableau to take {kind}",
    "to-make-space": ", to make a space",
    "to-uncover": ", to uncover {card}",
    "in-its-turn": ": that card {turn}{rule:, and }",
    "after-redeal": "comes {count:nth} after the redeal",
    "comes-from-stock": "is the {count:nth} to be drawn",
    "comes-from-waste": "is free once the {count:card} on it {count:has|have} gone",
    "holds-up-draws": "no more can be drawn until it is played",
    "unplayed": "{kind} ({counts:, })",
    "count-in": "{count} in {pile:place}",
    "covers-earlier-card": "covers {needed:top} there, which has to go home first",
    "covers-cover": "covers {needed:top} there, which has to move to uncover {card}",
    "covers-lone-card": "covers {needed:top} there, which has to move to make a space",
    "gives-space": "takes a space, {better}",
    "gives-last-space": "takes the last space, {better}",
    "makes-space-early": "makes a space too soon: it is filled at once by {card:at}, {better}",
    "rival-needs-space": "but {needed:at} needs it more{gain}",
    "space-for-sooner-card": (
        "though that card cannot go home for another {lacking:card}. The space is better kept for "
        "one that is needed sooner, of which the stock has {count}"
    ),
    "space-for-homeless-card": (
        "but the space is better kept for a later card that no pile can take"
    ),
    "space-for-later-card": "but the space is better kept for a later card",
}

# Why a game cannot be won, and the steps of a refutation.
_LOSSES = {
    "only-by-search": "every way of playing on ends in a loss",
    "stranded": (
        "the reserve's {cards:placed} need {count} foundations of {chain:chain}, and {supply}. "
        "Each lies over one that is lower or equal, counting up from {base:rank}, "
        "so no two can share a foundation"
    ),
    "passed": "every foundation of {chain:chain} has passed {card:at}",
    "chain-has": "it has only {count}",
    "low-enough": "only {count} {count:is|are} low enough ({foundations})",
    "foundation-at": "the one at {card:top}",
    "empty-foundations": "{count} not yet started",
    "waste-jams": (
        "the waste cannot be played out, however the tableau is arranged. Before the redeal there "
        "is no place for {dig:at}, and after it play gets no further than {stop:at}"
    ),
    "last-pass-jams": (
        "however the tableau is arranged, the last pass gets no further than {stop:at}, for want "
        "of a place"
    ),
    "every-base-strands": (
        "whichever card sets the base, some reserve cards need more foundations than their chain "
        "has"
    ),
    "every-offer-strands": (
        "whichever card on offer sets the base, some reserve cards need more foundations than "
        "their chain has"
    ),
    "taken-back": "{move} loses, and is taken back: {cause}",
    "taken-back-as-warned": "{move} loses, and is taken back. {warning}",
    "risky": "{move} is taken back. {warning}",
    "better-exists": "{move} is taken back. There is a better move",
    "out-of-reach": "{move} is taken back: it puts the goal out of reach",
    "coach-takes-back": "{move} is taken back, as that move {fault}",
    "gets-stuck": "play gets stuck {wait}",
    "reserve-waits": "with {needed:at} waiting for {kind}",
    "foundation-waits": "with a foundation waiting for {kind}",
    "waste-waits": "with no place for {card:at} on the last pass",
    "new-card-waits": "on the last pass, at a card that is still hidden",
    "cannot-be-won": "the game cannot be won: {cause}",
    "draw-is-blocked": (
        "the game is stuck: {card:at} has no place, so no card can be drawn. "
        "There is no space for it, no "
        "pile ends in {kind:host}, and {home}"
    ),
    "no-foundation-ready": "no foundation is ready for it",
    "place-is-held": "the foundation that it fits is held for {rival:at}",
    "is-stuck": "the game is stuck: {need}, but {whereabouts:; }",
    "reserve-needs": "{card:at} cannot go home until a foundation takes {kind}",
    "foundation-needs": "a foundation needs {kind}",
    "held-back": "{cards:placed} {cards:is|are} {obstacle}",
    "lower-in-reserve": "lower down in the reserve",
    "would-strand": "{pile:where}, and {home}",
    "under": (
        "{pile:where} under {card:placed}, which is stuck: no pile ends in {kind:host}{home:, and }"
    ),
    "suppose": (
        "the stock is hidden, so suppose one shuffle of it, which the better move would have won. "
        "{note:sentence}"
    ),
    "on-this-shuffle": "on this shuffle, {cause}",
    "depends-on-stock": "the rest depends on the hidden cards",
    "run": "{parts}{top:. }",
    "redealt": "the waste is turned over",
    "drawn": "{count:draw} {count:is|are} made",
    "built": "{count:card} {count:goes|go} to the tableau",
    "gone-home": "{count:card} {count:goes|go} home",
    "now-on-waste": "Now {card:top} is on top of the waste",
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
