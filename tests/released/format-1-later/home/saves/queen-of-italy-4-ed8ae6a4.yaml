format: 1
game: queen-of-italy
title: Easy puzzle
seed: 4
midgame: true
redeals-used: 1
reserve: 2D 9H 5D TC QD 3H 9D 7S 8D
tableau:
  - AC KD
  - TH 9S
  - AS
  - QS JH TS
  - 8C
  - JS
  - KC QD JC TD 9C 8D
  - 7D
  - 2S AD KS
foundations:
  - 3C 4H 5C 6H 7C 8H 9S TD JS QH KC AH 2S
  - 3D 4S 5D 6C 7D 8S 9H TC JD QS KD AS 2D
  - 3C 4D 5C 6D 7C 8H 9C TH JC QH KS AH 2C
  - 3H 4C 5H 6C 7H 8S 9D TS JD
  - 3S 4H 5S 6H
  - 3D 4C 5H
  - 3S
waste: |
  KH QC 4S 2C 6S KH 7S 6D AC QC 8C 5S 7H
  JH 6S 2H 4D 2H AD
stock: []
moves: []
expect: {status: playing, score: 56, winnable: true, wins: [KD t1-t3, 8D t7-t2, redeal], loses: [7D t8-t5]}
