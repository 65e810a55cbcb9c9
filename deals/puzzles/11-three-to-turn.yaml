format: 1
game: terrace
title: Three to turn
tags: [puzzle, hard]
midgame: true
redeals-used: 1
base: K
foundations: rest
reserve: AH 8C 9D QH
tableau:
  - QC
  - QC JD
  - TD
  - 8H 7S
  - TC 9D 8S 7H
  - JH TS 9H
  - 6S 5H 4S 3D 2C
  - 6D 5S 4D
  - JH TC
waste: JS
stock: 3C 9S QS
expect:
  winnable: true
  wins: [JD t2-t1, 9H t6-t9, TC t9-t2]
  loses: [9H t6-f]
