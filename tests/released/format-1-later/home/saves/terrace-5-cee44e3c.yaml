format: 1
game: terrace
title: Puzzle
seed: 5
reserve: JH 7C 3H 3H 5D JS AS 5S 6S KD AC
tableau: [9S, 6C, KH, 8D]
foundations: []
stock: |
  TC QH 2H 7D QD 9D 6H 3C AD QS AC TS QC
  KC AD TH 7H 7D 4H AH 5H 7S JD 3C 2D KH
  9C KS 6C 4D 4D 9H TD 6H 5D 8H 5C KC 2S
  TD 7H 4S KD QD JC 2D 4S 3S 9H 2H QS AS
  7C TS 9D 8H JS TH 4C 4H 8C 6D 5C JH 8S
  KS 6D 8D 2C 2C 8C 5H QH 8S QC AH 6S 3S
  7S 3D 2S 9S 5S 3D TC 4C JD 9C JC
moves:
  - 9S t1-f
expect: {status: playing, score: 1}
