format: 1
game: balcony
title: A loss
seed: 2
reserve: QH 3S 4C 5H 7H 2D KH
tableau: [TD, AC, 6C, 7S, 3C, QC, 7D]
foundations: [6H]
stock: |
  JH TC 9S JD 8C 4D 5S 2S 4H AD QD 6S 8H
  3H 9D 6D JS AS 5C JC AH KC 2H 7C 4S 9C
  TH 5D TS QS KS 8S KD 3D 2C 8D 9H
moves:
  - 6C t3-f
  - 7S t4-f
  - 7D t7-f
  - draw
  - JD w-t6
  - draw
  - 8C w-f
  - draw
  - draw
  - draw
  - draw
  - draw
  - draw
  - draw
  - 6S w-f
  - draw
  - 8H w-f
  - 9S t7-f
  - TD t1-f
  - 9D t1-f
  - 6D t1-f
  - JS t1-f
  - QD w-f
  - TC t4-f
  - JH t3-f
  - draw
  - draw
  - KC w-f
  - AH w-f
  - draw
  - 2H w-t5
  - draw
  - 7C w-f
  - draw
  - draw
  - draw
  - TH w-t3
  - 9C w-t3
  - draw
  - draw
  - TS w-t6
  - draw
  - QS w-f
  - KH r-f
  - AS t1-f
  - 2D r-f
  - 7H r-f
  - draw
  - 8S w-f
  - draw
  - KD w-t2
  - draw
  - draw
  - 2C w-f
  - 3D w-f
  - draw
  - 8D w-f
  - 9C t3-f
  - TH t3-f
  - JC t3-f
  - 9H t3-f
  - 4S w-f
  - 5H r-f
  - TS t6-f
  - JD t6-f
  - QC t6-f
  - KD t2-f
  - AC t2-f
  - 2H t5-f
  - 3C t5-f
  - 4H t2-f
  - 5S t2-f
expect: {status: lost, score: 42}
