format: 1
game: terrace
midgame: true
reserve: KD QS
tableau: []
foundations:
  - AC 2D 3C 4D 5C 6D 7C 8D 9C TD JC QD KC
  - AD 2C 3D 4C 5D 6C 7D 8C 9D TC JD QC KH
  - AH 2S 3H 4S 5H 6S 7H 8S 9H TS JH QC KD
  - AS 2H 3S 4H 5S 6H 7S 8H 9S TH JS QH KS
  - AC 2D 3C 4D 5C 6D 7C 8D 9C TD JC QD KC
  - AD 2C 3D 4C 5D 6C 7D 8C 9D TC JD QS KH
  - AH 2S 3H 4S 5H 6S 7H 8S 9H TS JH
  - AS 2H 3S 4H 5S 6H 7S 8H 9S TH JS QH KS
stock: []
moves:
  - QS r-f
  - KD r-f
expect: {status: won, score: 104}
