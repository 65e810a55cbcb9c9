title: Choosing the base
notes: >-
  A game begins with four cards on offer. The one that you send home sets the base, and so decides
  which ranks are early and which are late. The reserve leaves from the top, on the right, so its
  top cards should be early ones. Type the number of the pile that you choose.
seed: 4684
expect:
  wins: [6S f]
  loses: [JD f, JH f, 9H f]
lesson:
  goal: {score: 1}
  idea: The reserve begins with sevens and eights. Which base comes just before them?
  warning: >-
    With that base, the reserve's 7♣ is a late card, and lies over four earlier ones of its chain:
    6♥, 6♦, 5♣ and 4♥. The five need a foundation each, and a chain has only four.
  moral: With base 6, the top of the reserve can go home almost at once.
  covers: [poor-base]
---
notes: >-
  No choice strands the reserve this time, but one is much easier to play. Read the three cards at
  each end of the reserve: you want the top three early, and the bottom three late. "plan" compares
  the bases, so you can check your choice.
seed: 4064
expect:
  wins: [8H f]
lesson:
  goal: {score: 1}
  idea: Three nines are on top. For each card on offer, count the ranks from it up to nine.
  risky: [AS f, 2H f, AD f]
  warning: >-
    The three nines then block the reserve until late in the game, while the low cards under them
    are wanted early. A simple player wins at least 20 games in 100 fewer with that base.
  moral: >-
    With base 8, each nine needs only an 8 at home, and the 2, 3 and 7 at the bottom are not wanted
    until late.
---
notes: >-
  Remember that ranks wrap around: after the king come the ace and the 2. High cards are early
  ones if the base is high.
seed: 2249
expect:
  wins: [JD f]
  loses: [2H f, 2C f, 3C f]
lesson:
  goal: {score: 1}
  idea: The top three are a queen, an ace and a king, and the bottom three are low cards.
  warning: >-
    With that base, Q♠ is a late card, and lies over four earlier ones of its chain: J♥, 4♠ and each
    3♦ in the reserve. The five need a foundation each, and a chain has only four.
  moral: Choose the base that makes the reserve's top three early, and its bottom three late.
---
notes: >-
  Often the choice is not so plain. Type "plan": no base strands the reserve here, and its columns
  disagree. One base lets the top card go at once. But it is the whole reserve that has to come out,
  so weigh all three columns.
seed: 1087
expect:
  wins: [3D f, 2C f]
lesson:
  goal: {score: 1}
  idea: Which base holds the fewest foundations, and has the reserve out at the lowest score?
  risky: [TH f, 9C f]
  warning: >-
    That base holds at least seven foundations, and at least 60 cards must be home before the
    reserve is out. Two others do much better.
  moral: >-
    Base 3 holds only five foundations, and base 2 is not far behind. With base 9 the top card goes
    at once, but one quick card is worth less than an easy reserve.
