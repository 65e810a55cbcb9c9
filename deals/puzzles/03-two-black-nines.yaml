format: 1
game: terrace
title: Two black nines
tags: [puzzle, easy]
midgame: true
redeals-used: 1
base: J
foundations: rest
reserve: 8S 7C 2S
tableau:
  - []
  - AH KS
  - TC 9D
  - []
  - QD JS TD 9C 8D
  - 9H 8S 7H 6C 5H 4S 3H
  - TH 9C
stock: TC
expect:
  winnable: true
  wins: [8D t5-t7, draw]
  loses: [9C t7-f]
