game: Falling Start
seed: 1
