title: Reading the reserve
notes: >-
  This is a whole table. Under each reserve card, a "needs" row counts the cards that a foundation
  must take before that one fits. 7♦ needs 2. Type "plan" to see which two, and then find them on
  the tableau.
midgame: true
base: A
foundations: 4S 3S AH
reserve: JC KD 9C 8S 7D
tableau: [QH, 6C, 9S, KC, 5H, QD, 8C, KH, JS]
fill: 1
expect:
  wins: ["5H f, 6C f, 7D f, 8S f"]
lesson:
  goal: {reserve: 3}
  may-draw: false
  idea: Count down from the reserve's top card, changing colour each time, to a foundation's card.
  moral: >-
    Before every move, look at the reserve's top card and ask what it is waiting for. It may
    go on any foundation that fits; an arrow marks only its last chance.
  covers: [slow-reserve]
---
notes: >-
  A foundation will take a red jack, and you have two: J♦ on t1, and J♥ in the reserve. It makes no
  difference to the foundation. Does it to you?
midgame: true
base: A
foundations: rest
reserve: 9H JH
tableau: [JD, TC, KD QC, KH QS]
expect:
  wins: ["JH f, 9H f"]
  loses: [JD f]
lesson:
  goal: {reserve: 0}
  idea: A card on the tableau can wait for another turn. Can the reserve's?
  warning: >-
    It takes the only place that the reserve's J♥ can use. The other foundation needs 9♥ first,
    which lies under J♥, so the two cannot both go home.
  moral: When the reserve's card can go home, it goes first.
  covers: [reserve-place]
---
notes: >-
  The waste's 8♠ fits on 9♥, and building is usually good. First see what the reserve is waiting for.
midgame: true
rules: {piles: 3, offered: 3, redeals: 0}
base: A
foundations: rest
reserve: 9D 7H TC
tableau: [9H, KD QS JH, KH QC JD]
waste: TS 8S
expect:
  wins: ["9H f, TC f, 7H f, 8S f, 9D f"]
  loses: [8S w-t1]
lesson:
  goal: {reserve: 0}
  idea: The reserve's top card needs one card, and that card is free now.
  warning: >-
    It covers 9♥, which the reserve's T♣ is waiting for. And the waste's 8♠ could not leave that
    pile again before 7♥, which lies under T♣.
  moral: >-
    Play the reserve's card first, and then the cards that it is waiting for. A "needs" figure can
    rise: when two cards count on one place, the first to go takes it.
  covers: [covered-card]
