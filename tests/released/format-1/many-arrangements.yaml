format: 1
game: wood
rules: {reserve: 40, piles: 16, foundations: suit, spaces: auto-waste}
seed: 164
reserve: |
  2S AS AS AH AD 3S 5C JS KS QH 5S KH 3C
  KC 4H 2C 6C 6S 8H KD QS 7D 8H JH 4H AH
  QS 3H 2H 6H QC 4S QD 8S 3H TS 6H 9S 5H
  2H
tableau: [9H, AD, 5C, 2D, JD, 5H, 3D, JH, 4C, 4D, AC, TD, 5D, 7H, TC, 3C]
foundations: [4S]
stock: |
  5S 7C 8C 8D 7S QC 6D AC JS KD KS KC 4D
  8S 2D QH 5D 7S 2C TS JD 3S 6C JC KH 3D
  9S 4C QD TD TC 7C 6D 9C JC 7H 2S TH 7D
  9H 8C 6S 9C 9D TH 9D 8D
moves:
  - 9H t1-t15
  - 4D t10-f
  - 2D t4-t16
  - 4C t9-f
  - draw
  - AC t11-t16
  - draw
  - 5D t13-f
  - draw
  - 6D w-f
  - draw
  - draw
  - JH t8-t13
  - draw
  - KD w-t16
  - draw
  - draw
  - draw
  - 4D w-f
  - draw
  - 7H t14-t4
  - 7H t4-t14
  - draw
  - draw
  - 5S t1-f
  - draw
  - 5D w-f
  - draw
  - draw
  - 5C t3-f
  - 2C t3-t7
  - AD t2-t7
  - KC w-t7
  - QH t1-t7
  - AC w-t2
  - draw
  - 8C t4-t15
  - draw
  - JS t8-t7
  - draw
  - draw
  - 6C w-f
  - draw
  - 7C t10-f
  - 8C t15-f
  - 9H t15-t4
  - draw
  - draw
  - draw
  - draw
  - 4C w-f
  - draw
  - QD w-t1
  - draw
  - JC t10-t1
  - draw
  - draw
  - TC t15-t13
  - KD t16-t2
  - draw
  - 6D w-t3
  - draw
  - 9C w-f
  - TC w-f
  - JC t1-f
  - 9H t4-t13
  - KD t2-t16
  - draw
  - TS t4-t5
  - draw
  - JC t4-t1
  - 9S w-t10
  - draw
  - 8D t9-t10
  - 9H t13-t5
  - draw
  - draw
  - 7D w-f
  - 8D t10-f
  - TH w-t1
  - TD t12-t7
  - 2S t9-t12
  - 9S t10-t1
  - draw
  - 9H w-t13
  - draw
  - 8C w-t13
  - draw
  - 6S w-t4
  - 7H t14-t13
  - draw
  - 9C w-t7
  - draw
  - draw
  - draw
  - 5H t6-t4
  - draw
  - 8D w-t7
  - 6D t3-f
  - 9D t6-f
  - TD t10-f
  - JD t8-f
expect: {status: playing, score: 22}
