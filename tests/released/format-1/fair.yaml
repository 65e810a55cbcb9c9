format: 1
game: balcony
seed: 42
reserve: 7C 3H KC AS 2S AC AH
tableau: [KD, TD, 5C, 8S, JH, 2H, 4S]
foundations: [6H]
stock: |
  5D 2D 5S 6D AD 7D 2C 8H 8C 4D 7H KS TS
  4H 3D TH JS 4C 6S 7S 3S 8D QD 9S KH 5H
  6C QS 9D JD QC 3C 9H QH 9C JC TC
moves:
  - draw
  - draw
  - draw
  - draw
  - 6D w-f
  - draw
  - draw
  - 7D w-t4
  - draw
  - draw
  - draw
  - draw
  - 4D w-t3
  - draw
  - draw
  - draw
  - TS w-t5
  - draw
  - draw
  - 3D w-t7
  - draw
  - draw
  - draw
  - draw
  - 6S w-f
  - 7D t4-f
  - 8S t4-f
  - 7S t4-f
  - 3S t4-t3
  - 8D t4-f
  - 2H t6-t3
  - 9S t6-f
  - TD t2-f
  - 4C w-t2
  - JS w-f
  - 3D t7-t2
  - draw
  - 6C w-f
  - draw
  - QS w-t1
  - draw
  - 9D w-f
  - TS t5-f
  - JH t5-t1
  - JD t5-f
  - QC t5-f
  - KH t6-f
  - draw
  - draw
  - draw
  - QD t4-f
  - TC t4-t1
  - 9H t6-t1
expect: {status: lost, score: 17}
