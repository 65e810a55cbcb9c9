format: 1
game: balcony
rules: {spaces: auto-reserve, draw: 3}
seed: 1
reserve: 7D 9C 4D 8H 8D 5S JD
tableau: [6D, 9S, JC, 5D, KD, 3C, 2D]
foundations: [JH]
stock: |
  5H 7H 4H 2C AD 6S KC KH TH TS JS TD 8S
  QC 4S 6C 7C AS 5C AH KS 6H QS QH QD 9D
  3D 3S AC 4C 2H 8C TC 3H 2S 9H 7S
---
format: 1
game: balcony
rules: {spaces: auto-reserve, draw: 3}
seed: 2
reserve: QH 3S 4C 5H 7H 2D KH
tableau: [TD, AC, 6C, 7S, 3C, QC, 7D]
foundations: [6H]
stock: |
  JH TC 9S JD 8C 4D 5S 2S 4H AD QD 6S 8H
  3H 9D 6D JS AS 5C JC AH KC 2H 7C 4S 9C
  TH 5D TS QS KS 8S KD 3D 2C 8D 9H
---
format: 1
game: balcony
rules: {spaces: auto-reserve, draw: 3}
seed: 3
reserve: AD 3D 7S QS 9S 2C 5S
tableau: [AH, 3H, JC, KS, QH, 6C, 6S]
foundations: [5C]
stock: |
  QC KH KD JD 4S AC 8H 4C 2H 8C 6H 8D 8S
  9C 3S 9D 6D 7D 7H 5D 9H JS TD 4D KC AS
  5H TH 3C 2S TS QD 7C 2D 4H JH TC
