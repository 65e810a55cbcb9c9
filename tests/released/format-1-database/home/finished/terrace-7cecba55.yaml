format: 1
game: terrace
title: The wrong jack
notes: Either red jack can go to a foundation now, but one of them loses the game.
midgame: true
redeals-used: 1
reserve: KD TC JH
tableau:
  - QS JD
  - KH
foundations:
  - AC 2D 3C 4D 5C 6D 7C 8D 9C TD JC QD KC
  - AD 2C 3D 4C 5D 6C 7D 8C 9D TS JD QC KD
  - AH 2S 3H 4S 5H 6S 7H 8S 9H TC JH QS KH
  - AS 2H 3S 4H 5S 6H 7S 8H 9S TH JS QH KS
  - AC 2D 3C 4D 5C 6D 7C 8D 9C TD JC QD KC
  - AD 2C 3D 4C 5D 6C 7D 8C 9D TS
  - AH 2S 3H 4S 5H 6S 7H 8S 9H
  - AS 2H 3S 4H 5S 6H 7S 8H 9S TH JS QH KS
waste: QC
stock: []
moves:
  - QC w-t2
  - JD t1-f
  - QS t1-f
expect: {status: lost, score: 99, winnable: true}
