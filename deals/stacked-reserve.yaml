# Write only the cards that matter, and let "fill" deal the others.
format: 1
game: falling-star
title: A reserve in order
reserve: 7D 6S 5H 4C 3D 2S AH KC QD JS TH  # one run, from TH upwards
foundations: [9C]
stock: 9D 9S  # the cards that are not listed go under these
fill: 7  # a seed; the tableau is left out, so it is dealt too
