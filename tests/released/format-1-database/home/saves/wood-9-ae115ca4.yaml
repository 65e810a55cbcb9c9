format: 1
game: wood
rules: {draw: 3}
seed: 9
reserve: 9C 2D QC 2S KC 4C JD 2S AS 9H
tableau: [9S, 5C, 8H, 6C, 8H, 5S, JH, 3D]
foundations: [6S]
stock: |
  JH 7S 7C 4D 5H JC 6S 4H 6H 5D 7D AH AC
  2H 9C 7S KD 9S QS KH 4D QH AD 9H TH 3C
  3H 5S 2C 5D 8S AS 4S 5H 3S QD 8S 2D 3C
  TD JS 7C 7H 2H AD 3D 8C 4S QD AH TS KS
  JC 7H JS QC KS 6D 6H TC 3S TD TH 8D KC
  QS JD 9D TC 4C KD 8C 6C 6D 3H KH 9D 7D
  TS AC 2C QH 8D 4H 5C
moves:
  - draw
expect: {status: playing, score: 1}
