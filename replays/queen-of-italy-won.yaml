format: 1
game: queen-of-italy
title: A win
seed: 49
reserve: 4D 2H KC 5S JC KD AS 3H AD TS 5D
tableau: [5D, 4C, 5H, 4H, 8D, 9H, TC, 2C, KH]
foundations: []
stock: |
  8C QH KC 5C 8H KS QS 9S 8S AH 7C 6C 3D
  9H 2S 7C 9S 6D JS 7H AC JD JS 7D 4S TC
  5S 3C 2C JH 6S QD AD 6C 6H 3S 6D 2D KS
  3D TS TH QS 7S TD 7H 9D 2H TD JC 8S 2S
  QC 5H 4S 9D JH 9C 7D 3H 7S 6S 8C KH AH
  AS QD 3S AC 4D 4C 3C 5C 2D 6H QH KD QC
  8H 8D JD TH 4H 9C
moves:
  - 5D r-f
  - 5D t1-f
  - 5H t3-f
  - 9H t6-t7
  - 8C t1-t7
  - 5C t1-f
  - draw
  - QH t3-t6
  - QS w-t9
  - 8H t1-t3
  - draw
  - 7C w-t5
  - AH w-t8
  - 7C t5-t3
  - draw
  - KS t1-t8
  - 3D w-t2
  - 6C w-f
  - 8S w-t1
  - draw
  - draw
  - 7H w-f
  - JS w-t6
  - 6D w-f
  - 8C t7-f
  - 9H t7-f
  - TS r-f
  - 7C t3-f
  - 8D t5-f
  - 9S t5-f
  - 7C t5-t3
  - draw
  - 2S t5-t2
  - JD w-f
  - QS t9-f
  - KH t9-f
  - AC t9-f
  - 7D t9-t1
  - draw
  - 3C w-t4
  - 5S w-f
  - draw
  - 6S w-f
  - 7D t1-f
  - 8S t1-f
  - 9H t1-f
  - TC t7-f
  - JH t1-f
  - draw
  - 6C w-f
  - AD w-t7
  - QD w-t8
  - JS t5-t8
  - 6H t5-f
  - 7C t3-f
  - 8H t3-f
  - 9S t3-f
  - AD t7-t2
  - draw
  - 3D w-t9
  - KS w-t2
  - 2D w-f
  - 3S t5-f
  - 2C t7-t9
  - TH t7-f
  - QS t7-f
  - 6D t3-t7
  - TD t3-f
  - 7H t3-f
  - 9D t3-t1
  - 2H t3-t4
  - TD t3-t8
  - JC t3-f
  - 8S t3-f
  - JS t6-f
  - QH t6-f
  - KC t6-f
  - AD r-f
  - 2S t3-f
  - 3H r-f
  - 5H t3-f
  - 4S t3-f
  - 9D t3-f
  - TS t5-f
  - JH t3-f
  - QC t6-f
  - 9C t5-t8
  - 2C t9-t6
  - draw
  - KH w-f
  - AS r-f
  - KD r-f
  - 8C w-t1
  - 6S w-f
  - 7D t3-f
  - AH t3-t6
  - AS t3-f
  - QD t3-f
  - 2H t4-f
  - 3S t3-f
  - KS t2-f
  - AH t6-f
  - 2C t6-f
  - 3H t6-f
  - 4D t6-f
  - 4C t6-f
  - 8C t1-f
  - 9D t1-f
  - TC t1-f
  - 5C t1-f
  - 2D t1-f
  - 3C t6-f
  - 6H t1-f
  - 7S t5-f
  - QC t5-t1
  - 8H t5-f
  - 8D t5-t8
  - JD t5-f
  - QC t1-f
  - KD t1-f
  - AC t3-f
  - 9C t3-f
  - TH t5-f
  - JC r-f
  - 5S r-f
  - QH t6-f
  - KC r-f
  - 2H r-f
  - 4D r-f
  - 4H t1-f
  - 6D t7-f
  - 7S t7-f
  - 8D t8-f
  - 9C t8-f
  - TD t8-f
  - JS t8-f
  - QD t8-f
  - KS t8-f
  - AH t8-f
  - 2C t8-f
  - 3D t9-f
  - 4S t9-f
  - 3C t4-f
  - 4H t4-f
  - AD t2-f
  - 2S t2-f
  - 3D t2-f
  - 4C t2-f
expect: {status: won, score: 104}
