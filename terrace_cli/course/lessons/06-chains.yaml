title: Chains of colours
notes: >-
  Colours alternate, so a foundation's first card fixes the colour of every rank on it. There are
  just two patterns, or chains: black 8, red 9, black T, red J; and red 8, black 9, red T, black J.
  Which chain is the reserve's J♣ in? Bring it home.
midgame: true
base: A
foundations: rest
reserve: JC
tableau: [9H, TD, TS, 9C, KD QS JH, KS QH]
expect:
  wins: ["9C f, TD f, JC f"]
lesson:
  goal: {reserve: 0}
  idea: A black jack goes on a red ten. What does a red ten go on?
  moral: >-
    Four foundations follow each chain. A card can only ever go to the four of its own chain, and
    the other four are no help to it.
---
notes: >-
  A pile alternates in colour too, so all its cards are in one chain. Once its last card goes home,
  the rest can follow. One of these piles leads to the reserve's K♠. To make several moves at once,
  put commas between them: "1, 1".
midgame: true
base: A
foundations: rest
reserve: KD KS
tableau: [QS JH TC, QH JC TD]
expect:
  wins: ["TD f, JC f, QH f, KS f"]
lesson:
  goal: {reserve: 1}
  idea: A black king goes on a red queen.
  moral: >-
    To tell whether two cards are in one chain, count the ranks between them. An even number of
    steps must give the same colour, and an odd number the other colour.
---
notes: >-
  Both queens on the tableau can go home, and each would take a place that a queen in the reserve
  could use. One of those can wait for a later place, and one cannot. Which queen lies on a lower
  card of its own chain?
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
  idea: Count up from the reserve's 9♥, changing colour each time. Which queen do you reach?
  warning: >-
    Q♣ would then need the foundation at the black 8, which must take 9♥ first, and 9♥ lies under
    Q♣. The red queens are in the other chain, so 9♥ does not hinder them.
  moral: >-
    The danger in a reserve is a late card that lies on an earlier card of the same chain. Each of
    the two needs a foundation of its own.
