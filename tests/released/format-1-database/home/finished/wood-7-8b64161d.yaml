format: 1
game: wood
seed: 7
reserve: 9C 2S AC KD 4S KS 8S 4D TS 8S
tableau: [QD, 9S, 7H, 3S, 6D, 2H, 3D, 4H]
foundations: [9H]
stock: |
  7C 5H 4C 6S QC 3D KH QD 5S JH TH JC JS
  7S 9S 5D JC 6C JS TC 5D JD 5C 3H KH AS
  9C 2C 5H AH 5C 9H 3C QS 2D JH AS TC AD
  KS 4S QS 7C 6H 8H TS 4H 6D KC 3S 9D 8D
  6H 8C 2D 5S 7D 8C 8D 7D QH 2C QH TH 2H
  4C 9D AH JD 3H AC 7S TD KD 6C 8H AD 6S
  3C 7H TD 4D KC 2S QC
moves:
  - draw
expect: {status: playing, score: 1}
