title: Holding a foundation back
notes: >-
  A reserve card that no foundation can ever take is stranded, and then the game cannot be won.
  K♥ can go home now. But "needs" shows a 0 under K♦, deeper in the reserve: that place is ready for
  it too. Could K♦ use the other foundation of its chain?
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
  idea: Leave the place that K♦ needs, and work on the card that covers it.
  warning: >-
    The other foundation of that chain must take T♣ before it can reach a king, and T♣ lies under
    K♦. Only the place that K♥ takes would do for K♦.
  moral: That is holding a foundation back, the idea on which the whole game turns.
  covers: [stranded-card]
---
notes: >-
  All of t1 could go home, one card after another. A foundation may be raised, as long as it stops
  where the reserve needs it. How far should this one go?
midgame: true
base: A
foundations: rest
reserve: 9H QC JC
tableau: [QS JH TC, KD, KH, KS, QH]
waste: JD TS
stock: TD
expect:
  wins: ["TC f, JH f, draw, TD f, JC f, QC f, 9H f"]
  loses: ["TC f, JH f, QS f"]
lesson:
  goal: {reserve: 0}
  idea: Q♣ lies on 9♥, so it needs the higher foundation. Bring that one to just below the queen.
  warning: >-
    One card too far. The foundation had to stop at the jack and wait for Q♣, which cannot use the
    lower one: that needs 9♥, from under Q♣.
  moral: In a run of easy moves, check each card against the reserve before you send it home.
  covers: [home-too-soon]
---
notes: >-
  Holding back has a price, so do it only when you must. Again a tableau card, Q♠, wants a place
  that is ready for the reserve's Q♣. Look at what lies on Q♣, and at what lies under it.
midgame: true
base: A
foundations: rest
reserve: QC KD
tableau: [JH, QS, KH, TC]
expect:
  wins: ["QS f, KD f, TC f, JH f, QC f"]
  loses: ["QS f, KH f"]
lesson:
  goal: {reserve: 0}
  idea: Nothing lies under Q♣, so the lower foundation can climb to it with no help from the reserve.
  warning: Q♠ was right, but the place on it is for the reserve's K♦, which lies on Q♣.
  moral: Hold back only when no other foundation can reach the reserve's card.
---
notes: >-
  A whole table again. In the reserve, 7♥ 5♦ 3♦ 2♠ are all in one chain, each on a lower one. So
  they need four foundations, and their chain has just four.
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
  idea: Two sevens can go home. One of them helps the reserve, and the other robs it.
  warning: >-
    7♥ would have to take one of the lower foundations, which leaves only two for 5♦, 3♦ and 2♠.
  moral: >-
    In a game, the program tells you when a move has stranded a card, and "needs" marks it with an
    x. Then "undo" is your friend.
