format: 1
game: balcony
reserve: 7C 3H KC AS 2S AC AH
tableau: [KD, TD, 5C, 8S, JH, 2H, 4S]
foundations: [6H]
stock: unknown
moves:
  - draw shows 5D
expect: {status: playing, score: 1}
