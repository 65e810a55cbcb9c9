game: balcony
seed: 42
moves:
  draw
  draw
