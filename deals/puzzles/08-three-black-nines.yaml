format: 1
game: terrace
title: Three black nines
tags: [puzzle, medium]
midgame: true
base: A
foundations: rest
reserve: JH JH 8C TS 3D 6S 2C 7C 6D 5D
tableau:
  - TD 9C
  - KD QS
  - 9H
  - 9D 8S 7H 6S 5H
  - QD JC TH
  - QH JS TD 9S
  - KC QD
  - KC
waste: KS 4S 7H TS 8D 8H 8H KD 4C QC JS 9S
expect:
  winnable: true
  wins: [9S w-t9, 9C t1-t5, 9S t6-t5, QD t7-t8]
  loses: [9S w-t5, redeal]
