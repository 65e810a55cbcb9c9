format: 1
game: redheads
title: A loss
seed: 1
reserve: |
  6H 7H JC 8C KS 7D 6S 8C 6C 9C 5C TH KD
  JH AH QS TS 4D 3C 4C JC
tableau: [9S, JS, KC, 5S, 3S, 7S, AC, 8S]
foundations: [9C]
stock: |
  8D 9D QD 3D 6C 7D AS AD AS 6D 6H KH 3H
  KC JS TD 5S 5D 2D 3S 2C 8H 7C 4S 8H 2H
  JH 2S 9H 2C 5C 9S 5H 7C 3C 6S 2S AH TH
  4S 9H QH 4C 4D QS QH 2H 9D 4H QC KS TC
  7H 6D 5D 5H AD TS 2D KH QD 3H 8S QC 3D
  8D TD KD JD TC JD AC 4H 7S
moves:
  - 9S t1-f
  - draw
  - draw
  - 9D w-f
  - draw
  - QD w-t3
  - draw
  - draw
  - draw
  - 7D w-t8
  - 6C w-t8
  - draw
  - draw
  - draw
  - draw
  - 6D w-t6
  - draw
  - draw
  - KH w-t7
  - draw
  - draw
  - draw
  - JS w-t3
  - draw
  - TD w-f
  - draw
  - 5S w-t6
  - draw
  - 5D w-t8
  - 4C r-t8
  - draw
  - 2D w-t5
  - draw
  - draw
  - draw
  - draw
  - draw
  - draw
  - draw
  - draw
  - draw
  - draw
  - 9H w-f
  - draw
  - draw
  - draw
  - 9S w-f
  - draw
  - draw
  - draw
  - draw
  - draw
  - draw
  - draw
  - TH w-f
  - draw
  - draw
  - 9H w-f
  - draw
  - draw
  - draw
  - 4D w-t4
  - 3C r-t4
  - 4D r-t6
  - TS r-f
  - JS t2-f
  - QS t2-f
  - JH r-f
  - draw
  - QS w-t7
  - draw
  - QH w-f
  - draw
  - 2H w-t4
  - draw
  - 9D w-f
  - draw
  - draw
  - draw
  - KS w-f
  - draw
  - TC w-f
  - JC t1-f
  - TH r-f
  - QC w-f
  - draw
  - draw
  - draw
  - draw
  - draw
  - draw
  - TS w-f
  - JS t3-f
  - QS t7-f
  - KH t7-f
  - AH t2-f
  - 9C r-f
  - 2H t4-f
  - draw
  - 2D w-t4
  - draw
  - KH w-t7
  - draw
  - draw
  - 3H w-f
  - draw
  - draw
  - QC w-t1
  - draw
  - 3D w-t8
  - draw
  - draw
  - TD w-f
  - draw
  - draw
  - JD w-f
  - QD t3-f
  - KD w-f
  - KC t3-f
  - draw
  - TC w-f
  - draw
  - JD w-f
  - draw
  - AC w-f
  - draw
  - 4H w-f
  - draw
expect: {status: lost, score: 36}
