format: 1
game: terrace
seed: 42
reserve: QD 6C 9C 5H AD TD 8S 4H 5C 8H 3H
tableau: [JC, 8C, QC, AH]
foundations: []
stock: |
  QC 5D 7H JD KH 9D 3D TC AD 9H 5D 4S 4H
  JS 8D 6S JH 9S QH 3C 7D TH 2D JS 3S 8S
  TD 3D KS 7C KC 2D 2C KD 2S 7S 4D 6D 2H
  9S KH AC QD 5C JD 4C 6D 8C 3H 9H 2S 3C
  TH 5S KD 8D 5S 2H 2C JH AS 5H 4C 6H 7H
  KC 9D JC TS 6H TS AC 7S 4D 6S 9C AH 3S
  QS QH 8H AS KS 4S QS 6C 7C 7D TC
moves:
  - AH t4-f
  - draw
  - draw
  - draw
expect: {status: playing, score: 1}
---
format: 1
game: terrace
seed: 7
reserve: 9C 2S AC KD 4S KS 8S 4D TS 8S QD
tableau: [9S, 7H, 3S, 6D]
foundations: []
stock: |
  2H 3D 4H 9H 7C 5H 4C 6S QC 3D KH QD 5S
  JH TH JC JS 7S 9S 5D JC 6C JS TC 5D JD
  5C 3H KH AS 9C 2C 5H AH 5C 9H 3C QS 2D
  JH AS TC AD KS 4S QS 7C 6H 8H TS 4H 6D
  KC 3S 9D 8D 6H 8C 2D 5S 7D 8C 8D 7D QH
  2C QH TH 2H 4C 9D AH JD 3H AC 7S TD KD
  6C 8H AD 6S 3C 7H TD 4D KC 2S QC
moves:
  - 7H t2-f
expect: {status: playing, score: 1}
