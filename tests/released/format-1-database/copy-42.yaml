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
  - JC t1-f
  - draw
expect: {status: playing, score: 1}
