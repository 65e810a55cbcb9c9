format: 1
game: balcony
title: Daily deal of 2026-12-25
seed: 20261225080000
reserve: QS 6H 5D 9S JH TD 8C
tableau: [5H, TC, 9D, JS, 5C, AS, 7D]
foundations: [8H]
stock: |
  TH KD 6D 4C 8S QH 6S 2H KC AD 5S 6C 3C
  AC 3S 7H 9C 7C QD 4S 3D KS JD KH 7S 4H
  9H 3H 2D 2S TS 8D AH 2C JC 4D QC
moves:
  - draw
expect: {status: playing, score: 1}
