game: balcony
midgame: true
tableau: [KD, [], 9S]
fill: 1
