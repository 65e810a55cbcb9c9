title: Chains of colours
notes: >-
  Colours alternate, so a foundation's first card fixes the colour of every rank on it. Those that
  start red are chain X, and those that start black are chain Y. A card fits only one chain: the row
  of its "needs" figure tells which. Bring the reserve's J♣ home.
midgame: true
base: A
foundations: rest
reserve: JC
tableau: [9H, TD, TS, 9C, KD QS JH, KS QH]
expect:
  wins: ["9C f, TD f, JC f"]
lesson:
  goal: {reserve: 0}
  idea: J♣ is in chain Y. What does the "next" beside that chain ask for?
  moral: >-
    Each chain has four foundations. A card can only ever go to the four of its own chain, and the
    other four are no help to it.
---
notes: >-
  A pile alternates in colour too, so all its cards are in one chain. Once its last card goes home,
  the rest can follow. One of these piles leads to the reserve's K♠. Which?
midgame: true
base: A
foundations: rest
reserve: KD KS
tableau: [QS JH TC, QH JC TD]
expect:
  wins: ["TD f, JC f, QH f, KS f"]
lesson:
  goal: {reserve: 1}
  idea: K♠ is in chain Y, which takes a red ten next.
  moral: >-
    To tell whether two cards are in one chain, count the steps from one rank to the other. An even
    number of steps must give the same colour, and an odd number the other colour.
---
notes: >-
  An arrow, as in J♥→Q♣, marks a foundation that is held for a reserve card. It may rise until that
  card fits, but no other card may take that card's place on it. Q♠ on t1 and Q♥ on t2 can both go home.
  One helps the reserve, and one takes a held place. Send the right one.
midgame: true
base: A
foundations: rest
reserve: 9H QD QC KS
tableau: [QS, QH, JC, KD, KH]
waste: KC JH TC TD
expect:
  wins: ["QH f, KS f, QC f"]
  loses: [QS f]
lesson:
  goal: {reserve: 2}
  idea: K♠ needs a red queen on the foundation that is held for it.
  warning: >-
    It takes the place that is held for Q♣. The other foundation of chain X needs 9♥ first, which
    lies under Q♣, so the two cannot both go home.
  moral: >-
    A reserve card that lies over a lower one of its chain needs a foundation to itself. That is why
    the board holds one for it.
