format: 1
game: balcony
title: Two red tens
tags: [puzzle, easy]
midgame: true
base: 2
foundations: rest
reserve: JC 8D KC
tableau:
  - []
  - QD
  - TD
  - JS TH 9C
  - []
  - AH
  - AD KS QH
expect:
  winnable: true
  wins: [9C t4-t3]
  loses: [TD t3-f]
