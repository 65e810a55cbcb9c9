format: 1
game: terrace
title: Three red aces
tags: [puzzle, medium]
midgame: true
redeals-used: 1
base: 5
foundations: rest
reserve: KC JH 3S 9S KC 5D 4C 2H TH 2C
tableau:
  - 6S
  - 3H 2C AH
  - QH JC TH 9C 8D
  - 8S
  - 3D 2S AH
  - AD
  - 4C 3H
  - 4D
  - 2D AC KH
stock: 9D QC 4S 4D 7S 7H 3C QH TS JC
expect:
  winnable: true
  wins: [AH t2-f, AH t5-f, draw]
  loses: [AD t6-f]
