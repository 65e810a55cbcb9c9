 seed: 1
game: wood
