format: 1
game: terrace
title: Two red eights
tags: [puzzle, medium]
midgame: true
redeals-used: 1
base: T
foundations: rest
reserve: 5C 6C KS 4S
tableau:
  - 9D 8C 7H 6C 5D
  - 9H 8S 7D
  - AD
  - 5H 4C 3D
  - []
  - QD JS
  - TD 9C 8H 7C
  - 9S 8H
stock: 2S 6H
expect:
  winnable: true
  wins: [4S r-f, 7C t7-t8, draw]
  loses: [8H t8-f]
