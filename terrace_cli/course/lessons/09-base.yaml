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
    With that base, the sevens and eights on top of the reserve are late cards, and they lie on
    earlier ones. A reserve card is stranded before the game has begun.
  moral: With base 6, the top of the reserve can go home almost at once.
  covers: [poor-base]
---
notes: >-
  No choice strands a card this time, but one is much easier to play. Read the three cards at each
  end of the reserve. You want the top three early, and the bottom three late.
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
  moral: With base 8, the nines go at once, and the 2, 3 and 7 at the bottom are not needed till late.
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
    The queens, kings and aces then come last, and they lie on the 3s and the 4, which come first.
    That strands a reserve card.
  moral: Choose the base that makes the reserve's top three early, and its bottom three late.
