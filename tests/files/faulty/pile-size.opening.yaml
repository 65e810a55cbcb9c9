game: balcony
tableau: [KD TD 5C 8S JH 2H 4S]
waste: 7H
fill: 1
