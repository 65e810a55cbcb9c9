format: 1
game: terrace
title: Two red queens
tags: [puzzle, medium]
midgame: true
redeals-used: 1
base: 2
foundations: rest
reserve: 5C 4D 3C 8D 6S 5S 2D KH
tableau:
  - 7S 6D
  - []
  - 9H 8C 7H 6C 5H
  - QD
  - 9H
  - KS
  - []
  - KS QH
  - JC TH 9C 8D 7S 6H
stock: JD AH AD TS 3H 9C JS QS AS 4C 3C 4D 8C KD TD TS AC AD QC JD KC 7D
expect:
  winnable: true
  wins: [QH t8-t6, draw]
  loses: [QD t4-t6, KS t6-f]
