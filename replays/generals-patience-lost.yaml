format: 1
game: generals-patience
title: A loss
seed: 4
reserve: 2D 9H 5D TC QD 3H 9D 7S 8D TS 3D TD 3C
tableau: [4S, 6D, 8H, 3C, KC, 4H, 7D, JS, 6H]
foundations: [2C]
stock: |
  QD AC 7C JH QS QS AH 6H 5C 5D TC 9S 2D
  KS KD TH 4C 6C 3H 9C 2S 9C JD KH QC 8C
  7D 5S AS 6C 3S JC 4S AS JC 8S 2C 6S TD
  KH 7S 6D AC QH 4D 3D KD QC AD 8H TS 9D
  9H JD 8C 5S 7H JH 8D KC 6S 2H AH QH TH
  5C 4H 7C 2S KS 4D 2H 9S AD 5H JS 3S 7H
  4C 5H 8S
moves:
  - 3C r-f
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
  - 5D w-t2
  - draw
  - draw
  - draw
  - 2D w-f
  - draw
  - draw
  - draw
  - draw
  - 4C w-f
  - draw
  - draw
  - 3H w-t6
  - draw
  - draw
  - 2S w-f
  - draw
  - draw
  - draw
  - draw
  - QC w-t5
  - draw
  - draw
  - draw
  - draw
  - draw
  - draw
  - 3S w-f
  - 4S t1-f
  - draw
  - draw
  - draw
  - JC w-t5
  - draw
  - draw
  - 2C w-f
  - 3C t4-f
  - draw
  - draw
  - draw
  - draw
  - 6D w-t7
  - draw
  - draw
  - draw
  - 4D w-t2
  - draw
  - 3D w-f
  - 4D t2-f
  - 5D t2-f
  - 6D t2-f
  - draw
  - draw
  - draw
  - draw
  - TS w-t8
  - draw
  - draw
  - draw
  - draw
  - draw
  - 5S w-f
  - 6S t4-f
  - draw
  - draw
  - draw
  - draw
  - draw
  - 2H w-f
  - 3H t6-f
  - 4H t6-f
  - draw
  - draw
  - draw
  - 5C w-f
  - draw
  - draw
  - draw
  - 2S w-f
  - draw
  - draw
  - draw
  - 2H w-f
  - draw
  - 9S w-t8
  - draw
  - draw
  - 5H w-f
  - 6H t9-f
  - 7H t4-f
  - 8H t3-f
  - 3S t4-f
  - 4C t4-f
  - draw
  - 8S w-t8
  - redeal
  - draw
  - QD w-t2
  - draw
expect: {status: lost, score: 27}
