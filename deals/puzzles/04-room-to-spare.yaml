format: 1
game: terrace
title: Room to spare
tags: [puzzle, easy]
midgame: true
base: K
foundations: rest
reserve: 9S 9D KC 9H
tableau:
  - 7D 6C
  - TH
  - QC JD
  - QH
  - 7S
  - []
  - AD
  - 3D
  - JD TS
waste: QS 4S QD 7H JC 5D JS 8C 5S 4H 2S 8D 6H TC 8S
expect:
  winnable: true
  wins: [TS t9-t3, redeal]
  loses: [8S w-t6]
