# A deal with every card written out. Balcony needs only one deck.
# A card is a rank (A 2-9 T J Q K) and a suit (C D H S); 10H and 10♥ mean TH too.
format: 1
game: balcony
title: First steps
notes: The cards are stacked kindly. Clear the reserve early, and the rest follows.

reserve: 6C 5H 4S 3D 3C 2S 2H  # the last card is on top, so 2H leaves first
tableau: [2C, 8D, 7S, AD, KC, QH, 5S]  # one card for each pile, from the left
foundations: [AS]  # the base card: every foundation starts on an ace
stock: |  # the first card is drawn first
  AH 4H 6D AC 2D 3H 3S 4C 4D 5C 5D 6H 7D
  6S 7H 8C 9D 7C 8H 8S 9C TH 9H JS 9S TC
  TD JH TS QD JC JD KS QC QS KH KD
