title: The moves
notes: >-
  Most cards start face down in the stock. Press Enter to draw one: it lands face up on the waste.
  You may play the waste's top card, the one on the right, and the board says "playable" when it has
  a move. Type w to send it home.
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
    cards come off in just the order in which they are wanted. Ranks wrap round: a king goes on an
    ace.
---
notes: >-
  Now on your own. Play each card that you draw before you draw the next: home if it fits, or else
  onto a pile. If you are stuck, type "hint": once for an idea, again for the card, a third time for
  the move. "undo" takes a move back, and "moves" lists them all.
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
  risky:
    - draw, draw
    - draw, QH w-t1, draw, draw
    - draw, QH w-t1, draw, TD w-t3, draw, draw
  warning: >-
    The waste's card has a place, and a draw would cover it. In a real game it might never come free
    again.
  moral: That is the rhythm of the game. Draw, look for a place, and draw again.
---
notes: >-
  Many cards have no place when they come. "dd" draws until the waste's card is playable. You can
  also play a card by its name, as in "7h" for 7♥, and put several moves on one line, with commas:
  "w, w".
midgame: true
rules: {piles: 2, offered: 2, redeals: 0}
base: A
foundations: rest
tableau: [KD, QS]
stock: TC 9H 8S 7H JH
expect:
  wins: ["draw, draw, draw, draw, 7H f, 8S f, 9H f, TC f"]
lesson:
  goal: {score: 101}
  idea: The foundation needs a red 7, which is in the stock. Draw until it comes.
  moral: >-
    A pile's number, w, r or a card's name sends that card home if it fits. To move it anywhere
    else, add where to: "w2", "1 2", or "7h 8s".
