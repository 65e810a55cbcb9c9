seed: 1
game: wood
Seed: 2
