format: 1
game: terrace
title: Seven to go
tags: [puzzle, hard]
midgame: true
base: 8
foundations: rest
reserve: KC 8D 2S 5C 4D AC JC
tableau:
  - 7H 6S 5D 4C 3D
  - AD KS QD JS TH 9C
  - QH
  - []
  - 7C 6D
  - TD
  - 7D 6S 5H
  - 4C 3H 2S AH
  - 3S 2H
expect:
  winnable: true
  wins: [9C t2-t6]
  loses: [TD t6-f]
