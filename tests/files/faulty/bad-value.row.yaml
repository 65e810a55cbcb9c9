midgame: true
foundations: [7H]
tableau: 8S 7D
fill: 1
