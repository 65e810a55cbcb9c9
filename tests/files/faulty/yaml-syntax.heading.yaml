Club night
game: wood
seed: 1
