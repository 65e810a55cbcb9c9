game: wood
tableau: [KD, TD, 5C
fill: 1
