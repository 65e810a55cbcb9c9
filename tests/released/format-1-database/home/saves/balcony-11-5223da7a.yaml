format: 1
game: balcony
title: Hard deal
seed: 11
reserve: TH 8H 2S 7H 2D JC 4C
tableau: [7S, QS, 3S, 5S, JH, 2C, 7D]
foundations: [AH]
stock: |
  3D KH KD 5H 8C 3C 9S 5D 9D TD KC AD 6D
  8S 4S KS QD JD 2H TC 9H JS 6H TS QC 6S
  4D QH 7C 9C AC 4H 8D 3H AS 5C 6C
moves:
  - draw
expect: {status: playing, score: 1}
