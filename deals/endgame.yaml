# A puzzle that starts late in a game.
format: 1
game: terrace
title: The wrong jack
notes: Either red jack can go to a foundation now, but one of them loses the game.
midgame: true
base: A
foundations: rest  # every card that is not listed is already there
reserve: KD TC JH
tableau:  # one pile a line, top card last; the piles left out are empty
  - QS JD
  - KH
waste: QC
redeals-used: 1
expect: {winnable: true}  # "terrace validate" has the solver prove it
