format: 1
game: terrace
title: Open season
tags: [puzzle, hard]
midgame: true
base: 2
foundations: rest
reserve: TD AC KD 9D 9S 8C JS
tableau:
  - []
  - AH
  - 5S 4H 3S
  - 2H AS KD QS JD
  - 7D
  - AH KS QD JC
  - 7S 6D
  - []
  - KC QH
waste: TS 8H 6S QS
expect:
  winnable: true
  wins: [JS r-f, QS w-t1, JC t6-t9, redeal]
  loses: [QS w-f, JC t6-f]
