game: balcony
seed: 42
moves:
  - draw
  - 5D w-t3  # a slip
  - draw
