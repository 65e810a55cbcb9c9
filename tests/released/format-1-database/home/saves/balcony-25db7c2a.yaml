format: 1
game: balcony
title: Two red tens
midgame: true
tags: [puzzle, easy]
reserve: JC 8D KC
tableau:
  - []
  - QD
  - TD
  - JS TH 9C
  - []
  - AH
  - AD KS QH
foundations:
  - 2C 3D 4C 5D 6C 7D 8C 9D TC JD QC KD AC
  - 2D 3C 4D 5C 6D 7C 8H 9S
  - 2H 3S 4H 5S 6H 7S
  - 2S 3H 4S 5H 6S 7H 8S 9H TS JH QS KH AS
stock: []
moves: []
expect: {status: playing, score: 40, winnable: true, wins: [9C t4-t3], loses: [TD t3-f]}
