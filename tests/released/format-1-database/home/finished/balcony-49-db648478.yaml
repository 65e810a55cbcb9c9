format: 1
game: balcony
title: A win
seed: 49
reserve: AC 8D QS 3H 2C JC 7S
tableau: [TD, 3D, 5D, 2D, 2S, 5S, 6D]
foundations: [4H]
stock: |
  QC 8H 2H 4S 5C AS KH 8S 6C 8C KS 6H 9S
  7D 5H TS 7C QD JD 4D 3S QH JH 4C 3C 9H
  AH TH TC 7H 9D 6S KC JS AD KD 9C
moves:
  - 5S t6-f
  - 6D t7-f
  - 7S r-f
  - 8H t7-f
  - 2S t5-t2
  - 4S t5-f
  - 5D t3-f
  - AS t3-t4
  - KH t3-t4
  - QC t6-t4
  - draw
  - 6C t6-f
  - draw
  - draw
  - 9S w-f
  - TD t1-f
  - JC r-f
  - 7D t1-f
  - 8S t3-f
  - draw
  - draw
  - QD w-f
  - KS t6-f
  - JD t6-t4
  - 4D t6-f
  - 5C t5-f
  - 2H t7-t6
  - TS t3-t7
  - 4C t3-f
  - 5H t1-f
  - 9H t1-f
  - AH t1-f
  - 2C r-f
  - 3H r-f
  - TS t7-f
  - JH t7-f
  - QS r-f
  - TC t7-t4
  - draw
  - 9D w-t4
  - draw
  - 6S w-f
  - 7H t7-f
  - QH t5-t7
  - JS t5-t7
  - AD t5-t2
  - KD t5-f
  - 9C t5-t1
  - 6H w-f
  - 8C w-f
  - 7C t5-f
  - 8D r-f
  - AC r-f
  - 2H t6-f
  - 3C t3-f
  - 9D t4-f
  - TC t4-f
  - JD t4-f
  - QC t4-f
  - KH t4-f
  - AS t4-f
  - 2D t4-f
  - 3S t6-f
  - 9C t1-f
  - TH t1-f
  - JS t7-f
  - QH t7-f
  - KC t7-f
  - AD t2-f
  - 2S t2-f
  - 3D t2-f
expect: {status: won, score: 52}
