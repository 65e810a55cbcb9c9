format: 1
game: terrace
title: A place for the six
tags: [puzzle, medium]
midgame: true
redeals-used: 1
base: 2
foundations: rest
reserve: 9S 4H 3C QH
tableau:
  - JS
  - AH KC
  - []
  - AD KS QH JC TH 9C 8H 7S
  - []
  - 5S
  - []
  - AC KH QC
waste: 6H
stock: 8D JH TD
expect:
  winnable: true
  wins: [6H w-t3]
  loses: [6H w-t4]
