game: wood
midgame: true
base: 5
foundations: rest
waste: 2H 2H 2D 3S
