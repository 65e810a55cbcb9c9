format: 1
game: falling-star
title: A loss
seed: 2
reserve: TD AH 6H JS 2D QS 5H 3D 7C AC AS
tableau: [4S, KH, 2C, KC, 6D, 4C, 9C, 6D]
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
  - 9C t7-f
  - draw
  - 8C w-f
  - draw
  - KS w-t7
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
  - QD w-t4
  - draw
  - draw
  - 9D w-f
  - draw
  - QH w-t7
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
  - AH w-t3
  - draw
  - QC w-f
  - KH t2-f
  - AS r-f
  - 4H w-t2
  - draw
  - draw
  - 3S w-t2
  - draw
  - 2H w-f
  - 3S t2-f
  - 4H t2-f
  - 5D w-t2
  - draw
  - draw
  - 9D w-f
  - draw
  - draw
  - draw
  - draw
  - draw
  - 5S w-f
  - 6D t5-f
  - AD w-t5
  - draw
  - draw
  - 3H w-t1
  - draw
  - draw
  - draw
  - draw
  - 3H w-t6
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
  - 7S w-f
  - draw
  - 5C w-t8
  - draw
  - JC w-f
  - QD w-f
  - draw
  - JD w-f
  - draw
  - draw
  - draw
  - draw
  - 9C w-f
  - draw
  - draw
  - JC w-t4
  - draw
  - draw
  - draw
  - draw
  - 4S w-t2
  - draw
  - 8H w-f
  - draw
  - draw
  - draw
  - QC w-f
  - KD w-f
  - AC r-f
  - draw
  - 9S w-f
  - draw
  - draw
  - 3D w-t2
  - draw
  - JS w-t7
  - draw
  - TD w-f
  - JC t4-f
  - QD t4-f
  - KC t4-f
  - AH t3-f
  - 2C t3-f
  - 3H t1-f
  - 4S t1-f
  - 5C w-t1
  - KD w-t3
  - 7D w-t4
  - draw
  - draw
  - draw
  - 9H w-f
expect: {status: lost, score: 44}
