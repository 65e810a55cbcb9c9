title: "Postscript: other games"
notes: >-
  This is only for those who try Terrace's relatives, which "terrace rules" lists. In some, such as
  Signora, a space fills itself at once with the waste's top card. J♥ waits for a black ten from the
  stock. 9♠ can go home and make a space: choose your moment.
game: signora
midgame: true
rules: {piles: 2}
base: A
foundations: rest
reserve: QH TD QC JH
tableau: [JC, 9S]
waste: KD
stock: TC KS 9H
expect:
  wins: ["draw, 9S f, draw, draw, 9H f, TC f, JH f"]
  loses: [9S f]
lesson:
  goal: {reserve: 3}
  idea: Do not make the space until the card that you want in it is on top of the waste.
  warning: K♦ drops into the space at once, and there is no room left for T♣ when it comes.
  moral: >-
    Where spaces fill themselves, you keep a space by waiting to make it. In Terrace itself, a space
    waits for you.
  covers: [early-space]
