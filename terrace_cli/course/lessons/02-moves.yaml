title: The moves
notes: >-
  Most cards start face down in the stock. Press Enter to draw one: it lands face up on the waste.
  You may play the waste's top card, the one on the right. Type w to send it home.
midgame: true
base: A
foundations: rest
tableau: [KS, QD]
stock: TH JC
expect:
  wins: ["draw, TH f, draw, JC f, QD f, KS f"]
lesson:
  idea: The cards that the foundation needs first are in the stock.
  moral: Each card that you draw and cannot play stays on the waste, and covers the one before it.
---
notes: >-
  The piles t1, t2 and so on are the tableau, where cards wait their turn. A pile builds down, again
  in alternating colours. Here J♥ covers the T♠ that the foundation needs. Type w2 to move J♥ from
  the waste to the black queen on t2.
midgame: true
rules: {piles: 2, offered: 2, redeals: 0}
base: A
foundations: rest
tableau: [KD, QC]
waste: TS JH
expect:
  wins: ["JH w-t2, TS f, JH f, QC f, KD f"]
lesson:
  idea: A card that cannot go home yet can wait on a card of the other colour, one rank higher.
  moral: >-
    Only the last card of a pile can move. As piles build down and foundations build up, a pile's
    cards come off in just the order in which they are wanted.
---
notes: >-
  Now on your own. Draw, and find a place for each card: at home if it fits, or else on a pile.
  If you are stuck, type hint: once for an idea, again for the card, a third time for the move.
  "undo" takes a move back, and "moves" lists every move there is.
midgame: true
rules: {piles: 3, offered: 3, redeals: 0}
base: A
foundations: rest
tableau: [KS, KD, JC]
stock: QH TD 9C QS
expect:
  wins: ["draw, QH w-t1, draw, TD w-t3, draw, 9C f, draw, QS f"]
lesson:
  goal: {stock: 0, waste: 0}
  idea: Each card of the stock has a place, at home or on a pile. Play it before you draw the next.
  moral: That is the rhythm of the game. Draw, look for a place, and draw again.
