# A game in progress. It names its deal file, and spells its moves in several ways.
format: 1
deal: ../deals/first-steps.yaml
moves:
  - 2H r-f  # in full: the card, where it is, where it goes
  - AD  # a card alone goes to a foundation if it can
  - r  # so does the top card of a pile
  - r f
  - 3D
  - 4S
  - 5H
  - 6C  # the reserve is clear
  - 7S 8D  # one card onto another
  - draw
expect: {status: playing, score: 9}
