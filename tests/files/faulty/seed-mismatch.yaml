game: balcony
reserve: 7C 3H KC AS 2S AC AH
tableau: [KD, TD, 5C, 8S, JH, 2H, 4S]
foundations: [6H]
stock: |
  2D 5D 5S 6D AD 7D 2C 8H 8C 4D 7H KS TS
  4H 3D TH JS 4C 6S 7S 3S 8D QD 9S KH 5H
  6C QS 9D JD QC 3C 9H QH 9C JC TC
seed: 42
