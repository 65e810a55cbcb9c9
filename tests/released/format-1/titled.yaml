format: 1
game: terrace
title: "Пасьянс #3: \"é\"\u00a0🂡"
notes: |
  one
    two
seed: 3
reserve: 8C QS 4D JC 7C TS 4S AD JS 9H AS
tableau: [3S, AC, 5S, TD]
foundations: []
stock: |
  4H 3C 7S 8H 8S TH 5C 6S QD 2H 3D 8C QH
  QC KS AC 3D 6D KD 5C 5D 2C 5S KH 9D KH
  9D 6C 7H 9H AH 4C 3C 8H 5H 2S 6C QH 9C
  2C 8D 3H 4C 6H 3H AD JD KD TH 6S 6H 4S
  8S 2H AS TS 5D 7D KS JH QD JS 6D 3S 4D
  7C 7D KC 2D 8D 9S QS JC 7H TD 4H JH QC
  9C 9S AH TC 2S 7S 2D KC JD 5H TC
moves:
  - 3S t1-f
expect: {status: playing, score: 1}
