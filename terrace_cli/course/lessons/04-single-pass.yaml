title: The single pass
notes: >-
  When the stock runs out, you may turn the waste over, once: type "redeal". The cards come back in
  the order in which you drew them, and the board shows that order. But this last pass is strict:
  you must play each card before you may draw the next.
midgame: true
rules: {piles: 2, offered: 2}
base: A
foundations: rest
tableau: [QC, KS]
waste: JH QH KD
expect:
  wins: ["redeal, draw, JH f, draw, QH f, QC f, draw, KD f, KS f"]
lesson:
  idea: The cards that you need are at the bottom of the waste. A redeal brings them out first.
  moral: >-
    One card with no place ends the last pass, and the game. So you really have a single pass: the
    redeal saves only a waste that is almost in order already.
---
notes: >-
  The stock is empty, and the redeal is ready. After it, the first card to come is the one at the
  bottom of the waste, J♥. Will it have a place?
midgame: true
rules: {piles: 2, offered: 2}
base: A
foundations: rest
reserve: QD QH QC
tableau: [KS, KC]
waste: JH KD TC
expect:
  wins: ["TC f, redeal, draw, JH f, QC f"]
  loses: [redeal]
lesson:
  goal: {reserve: 2}
  idea: The waste's top card is the last to come back after a redeal. Is it needed sooner than that?
  warning: J♥ comes first and has no place, while the T♣ that it needs is now last in the stock.
  moral: Play all that you can from the waste before you redeal.
  covers: [early-redeal]
---
notes: >-
  This is the last pass, so the "order" row shows the cards to come, from the left. Two black kings
  are next, and each will need a space. Make room for both.
midgame: true
rules: {piles: 3, offered: 3}
base: A
foundations: rest
redeals-used: 1
tableau: [QS, JH, TC]
stock: KS KC 9H QH KD QD
expect:
  wins: ["JH t2-t1, TC t3-t1, draw, KS w-t2, draw, KC w-t3, draw, 9H f"]
  loses: [TC t3-t2]
lesson:
  goal: {stock: 3, waste: 0}
  idea: The three cards of the tableau fit on one pile, if they move in the right order.
  warning: That makes one space, but it traps J♥. The second king will have no place.
  moral: On the last pass nothing is hidden. Read the coming cards, and find a place for each.
