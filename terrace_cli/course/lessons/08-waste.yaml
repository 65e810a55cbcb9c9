title: Keeping the waste shallow
notes: >-
  Every draw buries the waste's top card, and you cannot tell whether it will be uncovered again.
  This table has no redeal to fall back on. What should happen to J♥?
midgame: true
rules: {piles: 2, offered: 2, redeals: 0}
base: A
foundations: rest
reserve: QH QD KD
tableau: [QS, KC]
waste: JH
stock: KS TC
expect:
  wins: ["JH w-t1, draw, draw, TC f, JH f, QS f, KD f"]
  loses: [draw]
lesson:
  goal: {reserve: 2}
  idea: The waste's card cannot go home yet, but it has a place to wait.
  warning: K♠ lands on J♥ and has nowhere to go, so J♥ never comes out again.
  moral: >-
    Play the waste's card before you draw. And when both it and a pile's card can go home, send the
    waste's first: that uncovers another card.
  covers: [buried-card]
---
notes: >-
  You have learned to keep a space from a late card such as K♠. There is one good reason to break
  that rule. The whole waste is face up: read it from the right, and see what the king covers.
midgame: true
rules: {piles: 2, offered: 2, redeals: 0}
base: A
foundations: rest
reserve: QH QC
tableau: [JH, []]
waste: 9H TC KS
stock: KD
expect:
  wins: ["KS w-t2, TC w-t1, 9H f"]
  loses: [draw]
lesson:
  goal: {waste: 0}
  idea: The card under the king has a place, and so has the card under that.
  warning: K♦ lands on K♠. One space cannot take two kings, so T♣ and 9♥ stay buried.
  moral: Spend a space on a late card when that digs out a card that you can play.
  covers: [deep-waste]
---
notes: >-
  Before you dig, count. Q♥ could go home, but each card that lies on it needs a place. Meanwhile
  the reserve's J♥ waits for a black ten, which is still in the stock.
midgame: true
rules: {piles: 2, offered: 2, redeals: 0}
base: A
foundations: rest
reserve: QD TD QC JH
tableau: [JC, []]
waste: QH KS KC
stock: TC KD 9H
expect:
  wins: ["draw, TC w-t2, draw, draw, 9H f, TC f, JH f"]
  loses: [KC w-t2]
lesson:
  goal: {reserve: 3}
  idea: Two kings lie on Q♥, and you have one space. Another card will make better use of it.
  warning: K♠ still covers Q♥, so the space is spent for nothing, and T♣ will have no place.
  moral: Dig only when you have enough spaces to get all the way down.
