format: 1
game: terrace
title: A full table
tags: [puzzle, medium]
midgame: true
base: J
foundations: rest
reserve: 9C 7C 2H TH
tableau:
  - TH
  - 9H 8C
  - 9C 8H 7C 6H 5S
  - 3S
  - 8S 7D 6S 5H
  - 6D
  - TC 9D
  - 3D
  - 8D
waste: 4D 7H 4S 2C TC
expect:
  winnable: true
  wins: [8C t2-t7, 5S t3-t6, redeal]
  loses: [6D t6-f]
