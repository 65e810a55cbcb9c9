game: wood
midgame: true
foundations: [7H 8S, 2C]
tableau: [KD, 9S 8C]
fill: 1
