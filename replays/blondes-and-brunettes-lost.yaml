format: 1
game: blondes-and-brunettes
title: A loss
seed: 2
reserve: TD AH 6H JS 2D QS 5H 3D 7C AC
tableau: [AS, 4S, KH, 2C, KC, 6D, 4C, 9C, 6D]
foundations: [8D]
stock: |
  8C KS 7C 4D 8S 9H 7S KC KS 9S AS 4C JH
  TS 7H QD 6S 9D QH 2S AC TH 4D TS 3C 2C
  6C 8S 8C 4H AH QC 5D 3S 2H QS 9D 5D TH
  2S AD 5S 3C 3H QH 2H 6S 3H 4H 8D JH 7D
  6H 6C 7H TC 8H QD 7S 5C JC JD 5H AD 5S
  9C 2D JC JD 3S 7D 4S 8H KD KD QC 9S 5C
  3D JS TD TC KH 9H
moves:
  - 9C t8-f
  - draw
  - 8C w-f
  - draw
  - KS w-t8
  - draw
  - draw
  - draw
  - 8S w-f
  - draw
  - 9H w-f
  - draw
  - draw
  - draw
  - draw
  - draw
  - draw
  - draw
  - draw
  - TS w-f
  - JH w-f
  - draw
  - draw
  - QD w-t5
  - draw
  - draw
  - 9D w-f
  - draw
  - QH w-t8
  - draw
  - draw
  - draw
  - TH w-f
  - draw
  - draw
  - TS w-f
  - draw
  - draw
  - draw
  - draw
  - 8S w-f
  - draw
  - 8C w-f
  - draw
  - draw
  - AH w-t4
  - draw
  - QC w-f
  - KH t3-f
  - AC r-f
  - 4H w-t3
  - draw
  - draw
  - 3S w-t3
  - draw
  - 2H w-f
  - 3S t3-f
  - 4H t3-f
  - 5D w-t3
  - draw
  - draw
  - 9D w-f
  - draw
  - draw
  - draw
  - draw
  - draw
  - 5S w-f
  - 6D t6-f
  - 7C r-f
  - AD w-t6
  - draw
  - draw
  - 3H w-t2
  - draw
  - draw
  - draw
  - draw
  - 3H w-t7
  - draw
  - draw
  - 8D w-f
  - draw
  - JH w-f
  - draw
  - draw
  - draw
  - draw
  - draw
  - TC w-f
  - draw
  - 8H w-f
  - draw
  - draw
  - draw
  - 5C w-t9
  - draw
  - JC w-f
  - QD t5-f
  - KC t5-f
  - AH t4-f
  - 2C t4-f
  - 3D r-f
  - 7S w-t4
  - QD w-t5
  - draw
  - JD w-f
  - draw
  - draw
  - draw
  - draw
  - 9C w-f
  - draw
  - draw
  - JC w-t5
  - draw
  - draw
  - draw
  - draw
  - 4S w-f
  - 5H r-f
  - QS r-f
  - draw
  - 8H w-f
  - draw
  - KD w-f
  - AS t1-f
  - 2D r-f
  - 7D w-t1
  - 3S w-f
  - draw
  - draw
  - QC w-f
  - KD w-f
  - draw
  - 9S w-f
  - draw
  - draw
  - draw
  - JS w-t8
  - draw
  - TD w-f
  - JS r-f
  - draw
  - draw
  - draw
  - 9H w-f
expect: {status: lost, score: 48}
