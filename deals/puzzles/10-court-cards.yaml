format: 1
game: terrace
title: Court cards
tags: [puzzle, hard]
midgame: true
base: 3
foundations: rest
reserve: QC TD KH QD
tableau:
  - AH KC
  - []
  - 2S AH
  - 3S 2H AC KH
  - 2C
  - 2H AS
  - KS QH JS TH 9S 8H 7S 6H 5S 4H
  - []
  - JS
waste: 2D
expect:
  winnable: true
  wins: [2D w-t2, KC t1-t3, AH t3-t5, KH t4-t6, redeal]
  loses: [2D w-f, KH t4-f]
