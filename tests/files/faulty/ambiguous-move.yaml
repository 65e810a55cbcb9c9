game: wood
midgame: true
foundations: [AH]
tableau: [7H, 8S, 8C]
fill: 1
moves: |
  draw
  7H
