format: 1
game: queen-of-italy
title: A loss
seed: 6
reserve: JS KS JD QD 9H 5D 6C 7H KD JD 4C
tableau: [6S, 3S, JH, QH, 2D, AD, 8D, 7H, 3H]
foundations: []
stock: |
  KD 7D AH 4H 3C 9C 2C AC 4D 6H JC 5H TD
  5D JC TC 8H JH 2C 7D 8H QS 7S TS AC TH
  8S 2S QC 6D 5C QD 6C 5S 4S 2H 5S 8D 9S
  KS 4S KH 9H 6D 9S 2D 4C AH TH 3D 7C 9D
  TC 6H 3C 7S 4H AS AD QH 2S AS KC 9C TD
  QS JS 2H 5C 9D 4D 3H 3D 3S 5H 8C 8S 7C
  QC 8C KC KH TS 6S
moves:
  - 4C r-f
  - draw
  - draw
  - draw
  - 4D w-f
  - AC w-t5
  - 2C w-t9
  - draw
  - 5H w-f
  - 6S t1-f
  - 7H t8-f
  - draw
  - JC w-t4
  - draw
  - draw
  - draw
  - TS w-t3
  - 7S w-t7
  - draw
  - 8S w-f
  - TH w-t1
  - draw
  - 6D w-t7
  - draw
  - draw
  - 2H w-t2
  - 4S w-f
  - 5S w-f
  - 6D t7-f
  - 7S t7-f
  - 8D t7-f
  - draw
  - 9S w-f
  - TH t1-f
  - JC t1-f
  - 5S w-t8
  - QD w-f
  - draw
  - KH w-t5
  - 4S w-f
  - KS w-f
  - AD t6-f
  - 2C t9-f
  - 3H t9-f
  - draw
  - draw
  - draw
  - 7C w-t1
  - draw
  - 6H w-t1
  - draw
  - 4H w-f
  - 5C t6-f
  - 6H t1-f
  - 7C t1-f
  - 8D t1-f
  - draw
  - draw
  - draw
  - QS w-t5
  - TD w-t4
  - 9C w-f
  - TD t4-f
  - JC t4-f
  - QH t4-f
  - KC t4-f
  - draw
  - draw
  - draw
  - 5H w-f
  - 6C t7-f
  - draw
  - draw
  - draw
  - redeal
  - draw
  - AH w-f
  - 7D w-f
  - KD w-t4
  - draw
  - draw
  - draw
  - 2C w-f
  - JH w-t5
  - draw
  - QS w-t4
  - draw
  - 9H w-f
  - TS t3-f
  - JD r-f
  - QS t4-f
  - KD r-f
  - draw
  - 2D w-t1
  - draw
  - draw
  - TC w-t3
  - 9D w-t3
  - 3D w-f
  - draw
  - draw
  - 2H w-t7
  - draw
  - 4D w-f
  - 5S t8-f
  - 6H t8-f
  - 7S t6-f
  - draw
  - 8C w-f
  - 9D t3-f
  - TC t3-f
  - JH t3-f
  - QC t9-f
  - KD t4-f
  - AS t4-f
  - 2D t1-f
  - 3C t1-f
  - draw
  - draw
  - draw
  - redeal
  - draw
  - draw
  - TC w-t5
  - 5D w-f
  - TD w-t4
  - 9C w-t4
  - draw
  - 8H w-f
  - 9C t4-f
  - TD t4-f
  - JS t4-f
  - draw
  - draw
  - AH w-t1
  - 4C w-f
  - draw
  - draw
  - draw
  - KC w-t1
  - 8C w-t8
  - draw
  - 6S w-f
  - 7H r-f
  - 8C t8-f
  - 9D t8-f
  - TC t5-f
  - JH t5-f
  - QS t5-f
  - KH w-f
  - QC w-t5
expect: {status: lost, score: 68}
