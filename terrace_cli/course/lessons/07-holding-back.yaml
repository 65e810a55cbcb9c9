title: Holding a foundation back
notes: >-
  If reserve cards cannot all go home, the reserve is stranded, and the game is lost. Here K♦ lies
  over T♣, and both are in chain X. A foundation only goes up, so they need one each, as the arrows
  show. K♥ on t1 can go home now. Should it?
midgame: true
base: A
foundations: rest
reserve: TC KD JC
tableau: [KH, TD, QS JH, QH, KS]
expect:
  wins: ["TD f, JC f, KD f, TC f"]
  loses: [KH f]
lesson:
  goal: {reserve: 0}
  idea: Leave the place that is held for K♦, and work on the card that covers it.
  warning: >-
    It takes the place that is held for K♦. Then K♦ and T♣ need two foundations of chain X, and only
    the one at 9♥ is left: they cannot both go home.
  moral: That is holding a foundation back, the idea on which the whole game turns.
  covers: [stranded-card]
---
notes: >-
  All of t1 could go home, one card after another, onto the foundation that is held for Q♣. A held
  foundation may rise, and here it must, but only until its card fits. How far should this one go?
midgame: true
base: A
foundations: rest
reserve: JD TS 9H QC JC
tableau: [QS JH TC, KD, KH, KS, QH]
stock: TD
expect:
  wins: ["TC f, JH f, draw, TD f, JC f, QC f"]
  loses: ["TC f, JH f, QS f"]
lesson:
  goal: {reserve: 3}
  idea: The foundation at 9♥ is held for Q♣. Bring it to just below the queen.
  warning: >-
    One card too far: that place is held for Q♣. The other foundation of chain X needs the 9♥ from
    under Q♣, so the two cannot both go home.
  moral: In a run of easy moves, check each card against the reserve before you send it home.
  covers: [home-too-soon]
---
notes: >-
  Holding back has a price, so do it only when you must. Q♠ on t2 wants a place that would also do
  for the reserve's Q♣, whose "needs" is 0. But look at the arrows: which card is that foundation
  held for?
midgame: true
base: A
foundations: rest
reserve: QC TC KD
tableau: [JH, QS, KH]
expect:
  wins: ["QS f, KD f, TC f, JH f, QC f"]
  loses: ["QS f, KH f"]
lesson:
  goal: {reserve: 0}
  idea: K♦ comes first, and it needs a black queen. Q♣ can follow T♣ on the other foundation.
  warning: >-
    Q♠ was right, but the place on it is held for K♦. The other foundation needs the T♣ from under
    K♦, so the two cannot both go home.
  moral: >-
    Hold back only where an arrow says so. Any other card can go home without stranding the reserve.
---
notes: >-
  A whole table again. In the reserve, 7♥ 5♦ 3♦ and 2♠ are all in chain X, each over a lower one. So
  they need a foundation each, and all four of that chain are held. "plan" spells it out. Two sevens
  on the tableau can go home: take care.
midgame: true
base: A
foundations: 6S 6H 3H 2C 4D AS
reserve: QH 2S 3D 5D 7H 8D
tableau: [KC, 7D, JS, 9S, KH, JD, 7C, 9H, KS]
fill: 1
expect:
  wins: ["7C f, 8D f, 7H f"]
  loses: [7D f]
lesson:
  goal: {reserve: 4}
  may-draw: false
  idea: One of the sevens helps the reserve's top card, and the other takes a held place.
  warning: >-
    It takes the place that is held for 7♥. Then 7♥, 5♦, 3♦ and 2♠ need four foundations of chain X,
    and only three are low enough: they cannot all go home.
  moral: >-
    In a game, you are told when a move strands the reserve, and an x marks each card that is caught
    up in it. Then "undo" takes the move back.
