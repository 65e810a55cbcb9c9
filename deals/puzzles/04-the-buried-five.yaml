format: 1
game: terrace
title: The buried five
tags: [puzzle, easy]
midgame: true
base: 6
foundations: rest
reserve: QH KH TD AS JH 9S
tableau:
  - 5C 4D 3C 2H AS KH QS
  - 5H 4C 3H 2C AD KS
  - 5C
  - []
  - []
  - 3C 2D
  - 8H 7S 6H 5S 4H
  - []
  - JS
expect:
  winnable: true
  wins: [4H t7-t3]
  loses: [5C t3-f]
