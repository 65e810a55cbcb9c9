game: wood
seed:1
