title: Spaces
notes: >-
  An empty pile is a space. The waste's top card may go there, whatever it is; no other card may.
  Here K♦ has nowhere to go, and covers the 9♥ that you need. Make a space by moving one pile's card
  onto another pile: type the two numbers, as in "3 1". Then put the king there.
midgame: true
rules: {piles: 3, offered: 3, redeals: 0}
base: A
foundations: rest
tableau: [JH, QS, TC]
waste: 9H KD
expect:
  wins: ["TC t3-t1, KD w-t3, 9H f"]
lesson:
  goal: {waste: 0}
  idea: A card that lies alone can move to another pile, and leave a space behind.
  moral: A space takes any card from the waste, so it is the best thing that the tableau can offer.
---
notes: >-
  T♣ fits on J♥, and moving it would uncover K♦, which will need a space. But only one card moves
  at a time: a pile of two cannot be moved away. Think about the order.
midgame: true
rules: {piles: 2, offered: 2, redeals: 0}
base: A
foundations: rest
tableau: [QS, JH]
waste: 9H KD TC
expect:
  wins: ["JH t2-t1, TC w-t1, KD w-t2, 9H f"]
  loses: [TC w-t2]
lesson:
  goal: {waste: 0}
  idea: One of the piles can be emptied now, but not once it has a second card.
  warning: With T♣ on it, J♥ can no longer move to Q♠, so there will be no space for K♦.
  moral: Before you build on a card that lies alone, see whether it could first leave a space.
  covers: [missed-space]
---
notes: >-
  You have one space, and K♦ could go there. But a space need not be filled, and a card keeps it
  until it can go home or onto another pile: for K♦, that is the very end. The reserve's J♥ waits
  for a black ten, which is still in the stock. Who should get the space?
midgame: true
rules: {piles: 2, offered: 2, redeals: 0}
base: A
foundations: rest
reserve: QH TD QC JH
tableau: [JC, []]
waste: KD
stock: TC KS 9H
expect:
  wins: ["draw, TC w-t2, draw, draw, 9H f, TC f, JH f"]
  loses: [KD w-t2]
lesson:
  goal: {reserve: 3}
  idea: Keep the space for a card that will go home soon. A late card can wait in the waste.
  risky: ["draw, draw"]
  warning: >-
    The space is for T♣, which soon goes home and gives it back. Without it, T♣ stays on the waste,
    where the next card buries it.
  moral: >-
    Keep spaces for early cards, which soon go home and give the space back. In a whole game, a good
    rule is the first six ranks from the base, until the stock has run out.
  covers: [wasted-space]
