format: 1
game: terrace
title: Not so fast
tags: [puzzle, easy]
midgame: true
base: A
foundations: rest
reserve: 9S TS 8H 5C TH
tableau:
  - []
  - KH QS JH
  - []
  - JS TD 9C
  - KC QD
  - KC QH JC
  - []
  - []
  - 8H 7S 6D
waste: 7C
expect:
  winnable: true
  wins: [7C w-t1, JC t6-t5, redeal]
  loses: [7C w-f]
