format: 1
game: terrace
title: A long way down
tags: [puzzle, medium]
midgame: true
base: T
foundations: rest
reserve: 7D 9C 2C 9C 9D
tableau:
  - 9H 8S 7D 6C 5D 4S 3D
  - []
  - []
  - []
  - []
  - 6C
  - []
  - 5D 4C
  - 8C
expect:
  winnable: true
  wins: [3D t1-t8]
  loses: [4C t8-f]
