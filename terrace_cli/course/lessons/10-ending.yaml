title: The ending
notes: >-
  On the last pass you can work everything out. K♦ must leave the waste before you can draw, so it
  needs a space: you can empty t1 or t2. But look at the "order" row: Q♦ comes next, and it will
  need a place too. Which pile should you empty?
midgame: true
rules: {piles: 2, offered: 2}
base: A
foundations: rest
redeals-used: 1
tableau: [QH, JS]
waste: KD
stock: QD TH KS KC QS
expect:
  wins: ["JS t2-t1, KD w-t2, draw, QD f"]
  loses: [QH f]
lesson:
  goal: {stock: 4, waste: 0}
  idea: Only one foundation is ready for a red queen. Which queen has nowhere else to go?
  warning: K♦ gets its space, but Q♦ comes next, and Q♥ has taken the only place that it had.
  moral: A place on a foundation can be held back for the stock, just as for the reserve.
  covers: [lost-ending]
---
notes: >-
  Q♥ needs a space, and T♥, which comes next, needs another. Either red jack can go home, but there
  is a place for only one. Follow each choice a few moves ahead before you touch a card.
midgame: true
rules: {piles: 4}
base: A
foundations: rest
redeals-used: 1
reserve: TS KS
tableau: [KD, QS JH, JD, KH]
waste: QH
stock: TH QC 9S JS
expect:
  wins: ["JH f, QS f, QH w-t2, KD f, draw, TH w-t1"]
  loses: [JD f]
lesson:
  goal: {stock: 3, waste: 0}
  idea: One jack makes a space at once. The other frees a card that leads to two.
  warning: That makes one space, for Q♥. But Q♠ stays covered, no king can go home, and T♥ is stuck.
  moral: When two cards want one place, send the one that frees more.
  covers: [foundation-place]
---
notes: >-
  Play this one to the end. K♥ and then K♠ each need a space. Two red tens could go on J♠, and the
  obvious one makes a space at once. Is there a way to make two?
midgame: true
rules: {piles: 4}
base: A
foundations: rest
redeals-used: 1
tableau: [QD JS, TD, JC TH, QH]
waste: KH
stock: KS QS 9C KC 9S
expect:
  wins:
    - >-
      TH t3-t1, JC t3-t4, TD t2-t4, KH w-t2, draw, KS w-t3, draw, QS f, KH f, draw, 9C f, TH f, JS f,
      QD f, KS f, draw, KC w-t1, draw, 9S f, TD f, JC f, QH f, KC f
  loses: [TD t2-t1]
lesson:
  idea: If J♣ were uncovered, it could move, and it could then hold a ten itself.
  warning: That makes one space, but T♥ needed that place to free J♣. K♠ will have nowhere to go.
  moral: >-
    When no rule fits, look for the card that will get stuck, and work back from it. After a game,
    "review" shows you where it turned.
  covers: [tableau-place, unexplained]
